/* Opens the window with GLFW, sorts its input between the panel and the scene, and presents frames.
 */
#define GLFW_INCLUDE_GLCOREARB
#define GL_GLEXT_PROTOTYPES

#include "window/renderer.h"
#include "window/replay.h"
#include "window/widgets.h"

#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <cmath>
#include <cstdio>
#include <imgui.h>
#include <stb_image_write.h>
#include <vector>

namespace {

const float PANEL_WIDTH = 300;

struct {
    GLFWwindow *window;
    float scale;       /* of the controls, on a dense display */
    float panel_width; /* in this frame */
    Rectangle viewport;
    Pixel pointer;
    bool stirred; /* the user has done something since the last frame began */
    std::vector<Event> queued;
    std::vector<Event> given;
    int kept_size[2];
    std::vector<unsigned char> kept; /* RGB, from the bottom row */
} state;

void queue(EventKind kind, Event event) {
    event.kind = kind;
    event.pointer = state.pointer;
    state.queued.push_back(event);
}

/* ImGui's own word on this is a frame late for a pointer that moves and clicks at once. */
bool points_at_scene() {
    state.stirred = true;
    return state.pointer.x >= state.panel_width &&
           !ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
}

void on_move(GLFWwindow *, double x, double y) {
    state.pointer = {x, y};
    state.stirred = true;
    queue(EVENT_MOVE, {});
}

void on_button(GLFWwindow *, int button, int action, int modifiers) {
    Event event = {};
    event.button = button == GLFW_MOUSE_BUTTON_LEFT    ? BUTTON_LEFT
                   : button == GLFW_MOUSE_BUTTON_RIGHT ? BUTTON_RIGHT
                                                       : BUTTON_MIDDLE;
    event.shift = (modifiers & GLFW_MOD_SHIFT) != 0;
    event.kind = action == GLFW_RELEASE ? EVENT_RELEASE : EVENT_PRESS;
    event.pointer = state.pointer;
    if (points_at_scene() || action == GLFW_RELEASE) {
        state.queued.push_back(event);
    }
    note_button(event);
}

void on_scroll(GLFWwindow *, double, double notches) {
    Event event = {};
    event.scroll = notches;
    if (points_at_scene()) {
        queue(EVENT_SCROLL, event);
    }
}

void on_character(GLFWwindow *, unsigned character) {
    Event event = {};
    event.character = character;
    if (!ImGui::GetIO().WantTextInput) {
        queue(EVENT_CHARACTER, event);
    }
}

void on_key(GLFWwindow *, int key, int, int action, int) {
    state.stirred = true;
    if (action != GLFW_REPEAT && (ImGui::GetIO().WantTextInput || action == GLFW_RELEASE)) {
        note_key(key, action == GLFW_PRESS);
    }
}

/* These come before ImGui's, which passes each event on to them. */
void listen() {
    glfwSetCursorPosCallback(state.window, on_move);
    glfwSetMouseButtonCallback(state.window, on_button);
    glfwSetScrollCallback(state.window, on_scroll);
    glfwSetCharCallback(state.window, on_character);
    glfwSetKeyCallback(state.window, on_key);
    glfwSetWindowRefreshCallback(state.window, [](GLFWwindow *) { state.stirred = true; });
    glfwSetWindowCloseCallback(state.window, [](GLFWwindow *) { state.stirred = true; });
    glfwGetCursorPos(state.window, &state.pointer.x, &state.pointer.y);
}

GLFWwindow *create_window(const WindowOptions *options) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    return glfwCreateWindow(options->width, options->height, "Tricot", nullptr, nullptr);
}

/* The pixels in one of the window's units. */
float pixel_ratio() {
    int units = 0;
    int pixels = 0;
    glfwGetWindowSize(state.window, &units, nullptr);
    glfwGetFramebufferSize(state.window, &pixels, nullptr);
    return units > 0 ? static_cast<float>(pixels) / static_cast<float>(units) : 1;
}

bool open_window(const WindowOptions *options, tricot_error *error) {
    state.window = glfwInit() ? create_window(options) : nullptr;
    if (!state.window) {
        const char *cause = nullptr;
        glfwGetError(&cause);
        std::snprintf(error->message, sizeof error->message, "%s",
                      cause ? cause : "no cause given");
        glfwTerminate();
        return false;
    }
    glfwMakeContextCurrent(state.window);
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(state.window, 320, 240, GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (!open_renderer(error)) {
        glfwTerminate();
        return false;
    }
    glfwGetWindowContentScale(state.window, &state.scale, nullptr);
    state.scale /= pixel_ratio();
    ImGui::CreateContext();
    style_widgets(state.scale, options);
    listen();
    ImGui_ImplGlfw_InitForOpenGL(state.window, true);
    std::snprintf(error->message, sizeof error->message, "Dear ImGui cannot load OpenGL");
    return ImGui_ImplOpenGL3_Init("#version 330 core");
}

void close_window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
    glfwTerminate();
}

void set_title(const char *title) {
    glfwSetWindowTitle(state.window, title);
}

bool wait_for_input(double seconds) {
    if (!state.stirred && seconds > 0) {
        glfwWaitEventsTimeout(seconds);
    }
    return state.stirred;
}

int held(int positive_key, int negative_key) {
    const int way = glfwGetKey(state.window, positive_key) - glfwGetKey(state.window, negative_key);
    return ImGui::GetIO().WantTextInput ? 0 : way;
}

Input begin_frame(bool with_panel) {
    state.stirred = false;
    glfwPollEvents();
    state.given.swap(state.queued);
    state.queued.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    state.stirred |= replay_input();
    ImGui::NewFrame();
    state.panel_width = with_panel ? PANEL_WIDTH * state.scale : 0;
    if (with_panel) {
        begin_panel(state.panel_width);
    }
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    state.viewport = {{state.panel_width, 0},
                      {std::fmax(size.x - state.panel_width, 1), std::fmax(size.y, 1)}};
    return {state.given.data(),
            state.given.size(),
            state.viewport,
            {held(GLFW_KEY_RIGHT, GLFW_KEY_LEFT), held(GLFW_KEY_UP, GLFW_KEY_DOWN)},
            glfwWindowShouldClose(state.window) != 0};
}

void keep_frame() {
    int *size = state.kept_size;
    glfwGetFramebufferSize(state.window, &size[0], &size[1]);
    state.kept.resize(3 * static_cast<size_t>(size[0]) * static_cast<size_t>(size[1]));
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size[0], size[1], GL_RGB, GL_UNSIGNED_BYTE, state.kept.data());
}

void end_frame(const Drawing *drawing, bool kept) {
    if (state.panel_width > 0) {
        end_panel();
    }
    ImGui::Render();
    const float ratio = pixel_ratio();
    const int viewport[4] = {static_cast<int>(state.viewport.corner.x * ratio), 0,
                             static_cast<int>(state.viewport.size.x * ratio),
                             static_cast<int>(state.viewport.size.y * ratio)};
    render(drawing, viewport, ratio * state.scale);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    if (kept) {
        keep_frame();
    }
    glfwSwapBuffers(state.window);
}

bool write_png(FILE *stream) {
    const auto write = [](void *file, void *bytes, int count) {
        std::fwrite(bytes, 1, static_cast<size_t>(count), static_cast<FILE *>(file));
    };
    stbi_flip_vertically_on_write(1);
    return stbi_write_png_to_func(write, stream, state.kept_size[0], state.kept_size[1], 3,
                                  state.kept.data(), 0) &&
           !std::ferror(stream);
}

} // namespace

const WindowModule tc_window_module = {open_window, close_window, set_title, wait_for_input,
                                       begin_frame, end_frame,    write_png, &widgets};
