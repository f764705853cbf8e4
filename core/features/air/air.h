/* A world's air. */
#ifndef TRICOT_AIR_AIR_H
#define TRICOT_AIR_AIR_H

#include "core/world/world.h"

static inline tricot_air *air_of(const tricot_world *world) {
    return world->parts[FEATURE_air];
}

/* Air density * coefficient / 2, for a third of a triangle. */
static inline double drag_of(const tricot_world *world, const Cloth *cloth) {
    return air_of(world)->density * cloth->material.drag / 6;
}

static inline double gust_speed(const tricot_air *air) {
    return air->gust * norm(vector_from(air->wind));
}

/* By slot, in a new array: each particle's share of its triangles' air, over a third. */
double *tc_find_exposures(Host *host, const Cloth *cloth);

#endif
