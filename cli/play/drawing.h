/* Turns bodies into the vertices that the window draws. */
#ifndef TRICOT_CLI_PLAY_DRAWING_H
#define TRICOT_CLI_PLAY_DRAWING_H

#include "cli/play/camera.h"
#include "cli/play/colouring.h"
#include "support/buffer.h"

/* Start it zeroed. */
typedef struct Canvas {
    GrowingBuffer layers[LAYER_COUNT]; /* of Vertex */
} Canvas;

/* The drawing points into the canvas. */
tricot_status draw_bodies(Canvas *canvas, const Bodies *bodies, const Colouring *colouring,
                          const Camera *camera, Drawing *drawing, tricot_error *error);
void free_canvas(Canvas *canvas);

#endif
