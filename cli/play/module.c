/* Loads the window's module on demand, so that the other commands need no display's libraries. */
#include "cli/play/module.h"

#include "cli/console.h"

#define WITHOUT_A_WINDOW "`tricot run --trace` and `tricot view` show a scene in a browser instead"

#ifdef WINDOW_MODULE
#include <dlfcn.h>

const WindowModule *open_window(const WindowOptions *options) {
    void *library = dlopen(WINDOW_MODULE, RTLD_NOW);
    const WindowModule *module = library ? dlsym(library, "tc_window_module") : NULL;
    tricot_error error = {{0}};
    if (!module) {
        print_error("the window cannot be loaded: %s. " WITHOUT_A_WINDOW, dlerror());
    } else if (!module->open(options, &error)) {
        print_error("no window can be opened, which needs a display with OpenGL 3.3: "
                    "%s. " WITHOUT_A_WINDOW,
                    error.message);
        return NULL;
    }
    return module;
}

#else

const WindowModule *open_window(const WindowOptions *options) {
    (void)options;
    print_error("this build has no window, which needs a POSIX system, GLFW and Dear ImGui "
                "(Debian: libglfw3-dev libimgui-dev). " WITHOUT_A_WINDOW);
    return NULL;
}

#endif
