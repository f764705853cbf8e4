/* A world's colliders. */
#ifndef TRICOT_COLLIDERS_COLLIDERS_H
#define TRICOT_COLLIDERS_COLLIDERS_H

#include "core/features/colliders/poses.h"
#include "core/world/world.h"

typedef struct {
    Collider *items; /* by ascending id */
    uint32_t count;
    uint32_t
        capacity;    /* also of the buffers, so that a plain shape can be added without a prepare */
    uint32_t meshes; /* how many are */
    double sharpest; /* the least tc_sharpness */
    tricot_collider last_id;
    bool streams; /* the next step must upload them */
} Colliders;

static inline Colliders *colliders_of(const tricot_world *world) {
    return world->parts[FEATURE_colliders];
}

/* A collider is swept for a cloth if its radius of curvature is less than this. A rounder one lifts
 * the middle of an edge by at most a sixteenth of its length. */
static inline double swept_radius(const Cloth *cloth) {
    return 2 * cloth->longest_edge;
}

/* `entered` is the status of the call's entry check. */
tricot_status tc_find_collider(tricot_world *world, tricot_status entered, tricot_collider id,
                               Collider **collider);
/* Puts a collider, at rest, where its options say. */
void tc_reset_collider(tricot_world *world, Collider *collider);
void tc_free_collider(Host *host, Collider *collider);

#endif
