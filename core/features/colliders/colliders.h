/* A world's colliders. */
#ifndef TRICOT_COLLIDERS_COLLIDERS_H
#define TRICOT_COLLIDERS_COLLIDERS_H

#include "core/features/colliders/poses.h"
#include "core/world/world.h"

typedef struct {
    Collider *items; /* by ascending id */
    uint32_t count;
    uint32_t
        capacity;   /* also of the buffers, so that a plain shape can be added without a prepare */
    uint32_t swept; /* how many are */
    tricot_collider last_id;
    bool streams; /* the next step must upload them */
} Colliders;

static inline Colliders *colliders_of(const tricot_world *world) {
    return world->parts[FEATURE_colliders];
}

/* Puts a collider, at rest, where its options say. */
void tc_reset_collider(tricot_world *world, Collider *collider);
void tc_free_collider(Host *host, Collider *collider);

#endif
