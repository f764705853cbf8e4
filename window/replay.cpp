/* Feeds an older Dear ImGui one change of the buttons, and one of the keys, in each frame. */
#include "window/replay.h"

#include <imgui.h>

#if IMGUI_VERSION_NUM < 18700
#include <algorithm>
#include <deque>
#include <iterator>
#include <utility>

namespace {

std::deque<Event> clicks;
std::deque<std::pair<int, bool>> taps;
/* What ImGui has been shown so far. */
decltype(ImGuiIO::MouseDown) buttons;
decltype(ImGuiIO::KeysDown) keys;

} // namespace

void note_button(const Event &event) {
    clicks.push_back(event);
}

void note_key(int key, bool down) {
    if (key >= 0 && key < IM_ARRAYSIZE(keys)) {
        taps.emplace_back(key, down);
    }
}

bool replay_input() {
    ImGuiIO &io = ImGui::GetIO();
    const bool any = !clicks.empty() || !taps.empty();
    if (!clicks.empty()) {
        const Event &click = clicks.front();
        io.MousePos = {static_cast<float>(click.pointer.x), static_cast<float>(click.pointer.y)};
        buttons[click.button] = click.kind == EVENT_PRESS;
        clicks.pop_front();
    }
    for (bool changed = false; !changed && !taps.empty(); taps.pop_front()) {
        changed = keys[taps.front().first] != taps.front().second;
        keys[taps.front().first] = taps.front().second;
    }
    std::copy(std::begin(buttons), std::end(buttons), io.MouseDown);
    std::copy(std::begin(keys), std::end(keys), io.KeysDown);
    return any;
}

#else

void note_button(const Event &) {
}

void note_key(int, bool) {
}

bool replay_input() {
    return false;
}

#endif
