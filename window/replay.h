/* Before 1.87, Dear ImGui looks at the mouse and the keys once in each frame, and so misses a click
 * or a tap within a slow one. These show it each of them. With a later version they do nothing. */
#ifndef TRICOT_WINDOW_REPLAY_H
#define TRICOT_WINDOW_REPLAY_H

#include "window/interface.h"

/* `event` is a press or a release, and `key` is GLFW's. */
void note_button(const Event &event);
void note_key(int key, bool down);

/* Call it just before ImGui::NewFrame. It gives whether there was anything to show. */
bool replay_input();

#endif
