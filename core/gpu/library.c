/* Loads a driver's library on Windows and elsewhere. */
#include "core/gpu/library.h"

#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <dlfcn.h>
#endif

void *tc_load_library(const char *name) {
#ifdef _WIN32
    return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
#else
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
#endif
}

bool tc_load_function(void *library, const char *name, void *function) {
#ifdef _WIN32
    const FARPROC found = GetProcAddress(library, name);
#else
    const void *found = dlsym(library, name);
#endif
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}
