/* What a particle keeps of its last search of a mesh, to spare the next (docs/solids.md, Cost).
 *
 * The search leaves a ball, in the mesh's own frame, that is clear of it. The particle needs no
 * other while its path stays well inside that ball, which shrinks as the mesh deforms. Balls expire
 * as each step begins, so none outlives an edit, and a saved state needs none. A search from too
 * deep in a solid to find it leaves a ball too, so the lift of such a particle may wait for the
 * next step.
 *
 * The leaf that was nearest is kept from step to step. It only bounds the next search, whose result
 * is the same whatever this leaf is. */
#ifndef TRICOT_COLLIDERS_MESH_CLEARANCE_H
#define TRICOT_COLLIDERS_MESH_CLEARANCE_H

#include "core/features/colliders/kernels/meshes.h"
#include "core/features/colliders/kernels/particle_model.h"

typedef struct {
    ClearBall ball; /* its radius is the one at substep 0, and negative if it has expired */
    word node;      /* the nearest leaf or, if none was in range, the root of that mesh */
} Clearance;

FUNCTION Clearance make_clearance(vec4 ball, word node) {
    Clearance clearance;
    clearance.ball = as_clear_ball(ball);
    clearance.node = node;
    return clearance;
}

#define load_clearance(item) make_clearance(load4(clear_ball, item), load_word(nearest_node, item))
#define gather_clearance(slot)                                                                     \
    make_clearance(gather4(clear_ball, slot), gather_word(nearest_node, slot))

FUNCTION void expire_clearance(Launch launch, uint item) {
    if (ARGUMENT_SUBSTEP == 0u) {
        store4(clear_ball, item, extended(zero3(), splat(-1.0f)));
    }
}

FUNCTION mask is_node_of(Launch launch, uint collider, word node) {
    return (node >= (uint)collider_value(collider, COLLIDER_FIRST_NODE)) &
           (node <= (uint)collider_value(collider, COLLIDER_MESH_ROOT));
}

/* The furthest that the mesh has deformed since the first substep. */
FUNCTION real flow_so_far(Launch launch, uint collider) {
    return real_of(splat_word(ARGUMENT_SUBSTEP)) * collider_value(collider, COLLIDER_FLOW);
}

/* Whether the mesh is known to be further than `range` from `place`. */
FUNCTION mask is_clear(Launch launch, uint collider, Clearance clearance, vec3 place, real range) {
    real room = clearance.ball.radius - flow_so_far(launch, collider) - range;
    return is_node_of(launch, collider, clearance.node) & (room > 0.0f) &
           (squared(minus(place, clearance.ball.centre)) < room * room);
}

/* A score that the nearest leaf is sure to be under, from the last one.
 *
 * The search is the same under any such bound, provided that no leaf under it is pruned.
 * LEAST_SCORE ensures that, except within a few hundred rounding errors of the mesh, so the bound
 * is never that small. */
FUNCTION real score_bound(Launch launch, uint collider, word node, vec3 place, mask asked) {
    real bound = splat(ENDLESS);
    mask known = asked & is_node_of(launch, collider, node);
    MeshNode at =
        as_mesh_node(gather_corners(mesh_nodes, choose_word(known, node, splat_word(0u))));
    known = known & ((at.bits & MESH_LEAF) != 0u);
    if (any_lane(known)) {
        at = as_mesh_node(gather_corners(mesh_nodes, choose_word(known, node, splat_word(0u))));
        Facet facet = facet_moved(gather_facet(mesh_start, at), gather_facet(mesh_travel, at),
                                  time_after(launch, ARGUMENT_SUBSTEP));
        Aabb box = fetch_mesh_aabb((uint)collider_value(collider, COLLIDER_MESH_ROOT));
        real rounding = 5e-5f * (taxicab_length(box.low) + taxicab_length(box.high));
        vec3 span = minus(place, at_barycentric(facet, nearest_barycentric(facet, place)));
        bound = choose(known, 1.01f * squared(span) + rounding * rounding, bound);
    }
    return bound;
}

/* Keeps the outcome of a search. `gap` is signed, and at most the range that was searched. Of
 * several meshes, the nearest has the ball. */
FUNCTION void keep_clearance(Launch launch, ParticleModel model, uint collider, Clearance before,
                             vec3 place, word leaf, real gap, mask searched) {
    real size = LEAST_SCORE * positive_part(gap) + flow_so_far(launch, collider);
    mask kept = searched & (is_node_of(launch, collider, before.node) |
                            (before.ball.radius < 0.0f) | (size < before.ball.radius));
    word root_node = splat_word((uint)collider_value(collider, COLLIDER_MESH_ROOT));
    scatter4_where(kept, clear_ball, model.slot, extended(place, size));
    scatter_where(kept, nearest_node, model.slot, choose_word(leaf != NO_INDEX, leaf, root_node));
}

#endif
