/* The panel's controls, in Dear ImGui. */
#ifndef TRICOT_WINDOW_WIDGETS_H
#define TRICOT_WINDOW_WIDGETS_H

#include "window/interface.h"

extern const Widgets widgets;

/* `scale` enlarges everything, for a dense display. */
void style_widgets(float scale, const WindowOptions *options);

/* The controls between these two go in a panel at the window's left edge. */
void begin_panel(float width);
void end_panel();

#endif
