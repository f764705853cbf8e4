/* The vertex buffer, for the calls that read it or change what it shows. */
#ifndef TRICOT_VERTICES_VERTICES_H
#define TRICOT_VERTICES_VERTICES_H

#include "core/world/world.h"

typedef struct {
    bool current; /* the buffer shows the state as it is */
    bool readback_queued;
} Vertices;

static inline Vertices *vertices_of(const tricot_world *world) {
    return world->parts[FEATURE_vertices];
}

/* Prepares the world, and makes the buffer show the state as it is, not between steps. */
tricot_status tc_show_state(tricot_world *world);

#endif
