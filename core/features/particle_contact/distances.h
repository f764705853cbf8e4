/* The distances of particle contact. */
#ifndef TRICOT_PARTICLE_CONTACT_DISTANCES_H
#define TRICOT_PARTICLE_CONTACT_DISTANCES_H

#include "core/world/world.h"

/* 0 unless it collides as particles. */
static inline double collision_distance(const Cloth *cloth) {
    const bool collides = cloth->options.self_collision == TRICOT_SELF_COLLISION_PARTICLES;
    return collides ? cloth->options.collision_fraction * cloth->spacing : 0;
}

/* Weave neighbours, which never collide, are nearer than this at rest: a grid's diagonals, but not
 * its skips. */
static inline double weave_distance(const Cloth *cloth) {
    return 1.5 * cloth->spacing;
}

/* A mesh may have layers that near, so from this distance on they must also share a triangle. */
static inline double layer_distance(const Cloth *cloth) {
    return cloth->columns > 0 ? weave_distance(cloth) : 1.05 * collision_distance(cloth);
}

/* From one rank of the neighbour lists to the next. */
static inline uint32_t neighbour_stride(const tricot_world *world) {
    return world->pools[POOL_slots].capacity;
}

#endif
