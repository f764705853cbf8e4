/* Draws a scene with OpenGL 3.3, whose context must be current. */
#ifndef TRICOT_WINDOW_RENDERER_H
#define TRICOT_WINDOW_RENDERER_H

#include "window/interface.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What it makes goes with the context. */
bool open_renderer(tricot_error *error);

/* Clears the framebuffer, and draws in `viewport`: x, y from the bottom left, width and height, in
 * pixels. `scale` is the pixels in one of the window's units. */
void render(const Drawing *drawing, const int viewport[4], float scale);

#ifdef __cplusplus
}
#endif

#endif
