/* The broad phase of colliders (docs/solids.md, Cost).
 *
 * Once a step, bound_cloths, mark_colliders and list_colliders give each cloth an AABB, its reach,
 * and a list of the colliders that enter it. The AABB is only a prediction: whatever leaves it
 * meets every collider, so no contact is missed. */
#ifndef TRICOT_COLLIDERS_REACH_H
#define TRICOT_COLLIDERS_REACH_H

#include "core/features/colliders/kernels/colliders.h"
#include "core/features/colliders/kernels/particle_model.h"

/* The reach is widened by this part of the cloth's greatest extent, in case it speeds up. */
#define REACH_SLACK 0.1f

/* Bounds are merged by an atomic maximum, as whole cells from far below zero. */
#define CELLS_IN_A_METRE 256.0f
#define CELL_SIZE 0.00390625f
#define CELL_OF_ZERO 0x40000000u

FUNCTION word cell_above(real coordinate) {
    return floored(coordinate * CELLS_IN_A_METRE) + (CELL_OF_ZERO + 1u);
}

FUNCTION real cell_top(word cell) {
    return real_of(cell - CELL_OF_ZERO) * CELL_SIZE;
}

FUNCTION vec3 bounds_at(Launch launch, uint first) {
    return make3(cell_top(splat_word(fetch(cloth_cells, first))),
                 cell_top(splat_word(fetch(cloth_cells, first + 1u))),
                 cell_top(splat_word(fetch(cloth_cells, first + 2u))));
}

FUNCTION Aabb predicted_reach(Launch launch, uint cloth) {
    Aabb box = make_aabb(minus(zero3(), bounds_at(launch, 6u * cloth)),
                         bounds_at(launch, 6u * cloth + 3u));
    vec3 size = minus(box.high, box.low);
    return widened(box, REACH_SLACK * greatest_part(size));
}

/* Whether an AABB leaves the reach, unless the list has every collider anyway. */
FUNCTION mask leaves_reach(Launch launch, uint cloth, Aabb box) {
    mask outside = no_lanes();
    if (fetch(cloth_reach, 2u * cloth + 1u).w > 0.0f) {
        outside = negated(none_above(fetch_vector(cloth_reach, 2u * cloth), box.low) &
                          none_above(box.high, fetch_vector(cloth_reach, 2u * cloth + 1u)));
    }
    return outside;
}

FUNCTION mask path_leaves_reach(Launch launch, ParticleModel model, Particle particle) {
    Aabb path = aabb_between(particle.position, plus(particle.position, particle.displacement));
    return leaves_reach(launch, model.cloth, widened(path, model.radius));
}

FUNCTION mask particle_leaves_reach(Launch launch, ParticleModel model, Particle particle) {
    return is_movable(model) & path_leaves_reach(launch, model, particle);
}

/* A place in the walk over the colliders, in their order. It ends at collider_end. */
typedef struct {
    uint collider;
    uint rank;  /* of the list's next entry */
    mask lanes; /* those that must meet it */
} Reach;

/* A full list goes on through every collider after its last. */
FUNCTION Reach reach_from(Launch launch, uint cloth, uint first, uint rank, mask escaped) {
    uint listed = first;
    if (rank < REACH_LIST) {
        listed = fetch(reach_list, REACH_LIST * cloth + rank);
    }
    Reach reach;
    reach.collider = listed;
    reach.rank = rank + 1u;
    reach.lanes = negated(no_lanes());
    if (first < listed && any_lane(escaped)) {
        reach.collider = first;
        reach.rank = rank;
        reach.lanes = escaped;
    }
    if (reach.collider < collider_end(cloth)) {
        if (!collider_meets(launch, cloth, reach.collider)) {
            reach.lanes = no_lanes();
        }
    }
    return reach;
}

#define first_in_reach(cloth, escaped) reach_from(launch, cloth, first_collider(cloth), 0u, escaped)
#define next_in_reach(cloth, reach, escaped)                                                       \
    reach_from(launch, cloth, (reach).collider + 1u, (reach).rank, escaped)

#endif
