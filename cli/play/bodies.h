/* A world's cloths and colliders as triangle meshes, for drawing and pointing at. Each is in its
 * own group's frame. */
#ifndef TRICOT_CLI_PLAY_BODIES_H
#define TRICOT_CLI_PLAY_BODIES_H

#include "support/point.h"

#include <stdbool.h>
#include <tricot/tricot.h>

/* A plane has one vertex, with its normal, and no triangles. */
typedef struct Body {
    tricot_cloth cloth;       /* or 0 */
    tricot_collider collider; /* or 0 */
    bool is_plane;
    uint32_t vertex_count;
    uint32_t triangle_count;
    uint32_t pin_count;
    double *positions; /* 3 a vertex */
    double *normals;   /* likewise; or NULL, for flat faces */
    double *uvs;       /* of a cloth: 6 a triangle */
    double *values;    /* 1 a vertex, to colour it by; or NULL */
    uint32_t *triangles;
    uint32_t *pins;
} Body;

/* The cloths come first, in the world's order. */
typedef struct Bodies {
    Body *items;
    uint32_t count;
    uint32_t cloth_count;
} Bodies;

static inline Point vertex_of(const Body *body, uint32_t vertex) {
    return point_from(body->positions + 3 * (size_t)vertex);
}

static inline const uint32_t *corners_of(const Body *body, uint32_t triangle) {
    return body->triangles + 3 * (size_t)triangle;
}

static inline bool is_torn(const Body *body, uint32_t triangle) {
    return corners_of(body, triangle)[0] == corners_of(body, triangle)[1];
}

/* Of a cloth that is among them. */
static inline const Body *body_of(const Bodies *bodies, tricot_cloth cloth) {
    const Body *body = bodies->items;
    while (body->cloth != cloth) {
        body++;
    }
    return body;
}

/* Replaces what `bodies` held. Start it zeroed, and free it whatever this returns. */
tricot_status read_bodies(tricot_world *world, Bodies *bodies, tricot_error *error);
void free_bodies(Bodies *bodies);

#endif
