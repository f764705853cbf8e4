/* Finds what the pointer is on, and what a stroke of it crosses. */
#ifndef TRICOT_CLI_PLAY_POINTING_H
#define TRICOT_CLI_PLAY_POINTING_H

#include "cli/play/camera.h"

typedef struct Spot {
    const Body *body;  /* NULL for nothing, or a plane */
    uint32_t particle; /* of a cloth */
    bool pinned;
    Point point; /* that particle, or where the pointer meets a solid */
} Spot;

/* A pin near the pointer wins over the cloth round it, and a near miss counts. */
Spot find_spot(const Camera *camera, const Bodies *bodies, Pixel pointer);

/* Lists the whole triangles that a stroke touches, in every layer, and gives their count. */
uint32_t find_stroke(const Camera *camera, const Body *body, Pixel from, Pixel to,
                     uint32_t *triangles);

#endif
