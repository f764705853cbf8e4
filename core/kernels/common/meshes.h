/* The surface of a mesh collider, found by a walk of its tree in its own frame.
 *
 * A node that is a leaf holds three vertices and MESH_LEAF with its rim bits; any other holds its
 * first child. A box covers the whole step. The lanes walk together, but each heeds only the boxes
 * that are near itself, so that no result depends on another lane. */
#ifndef TRICOT_KERNELS_MESHES_H
#define TRICOT_KERNELS_MESHES_H

#include "core/kernels/common/colliders.h"
#include "core/physics/box.h"
#include "core/physics/facet.h"

#define fetch_facet(buffer, node)                                                                  \
    make_facet(fetch_vector(buffer, fetch(mesh_nodes, node).x),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).y),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).z))

typedef struct {
    Surface surface; /* ENDLESS away if none is in range */
    vec3 flow;       /* how far deforming has moved its nearest point in the substep */
} MeshPoint;

FUNCTION real time_after(Launch launch, uint substep) {
    return real_of(splat_word(substep + 1u)) * setting(SETTING_SUBSTEP_FRACTION);
}

/* The nearest leaf at the end of a substep, or NO_INDEX if none is in range. `offset` is from the
 * centre of that substep's pose. */
FUNCTION word nearest_leaf(Launch launch, uint collider, uint substep, vec3 offset, real range) {
    vec3 place = into_pose(launch, pose_of(launch, collider, substep), offset);
    real time = time_after(launch, substep);
    word nearest = splat_word(NO_INDEX);
    real best = range * range;
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX) {
        Box box =
            make_box(fetch_vector(mesh_boxes, 2u * node), fetch_vector(mesh_boxes, 2u * node + 1u));
        mask near = squared_from_box(box, place) * LEAST_SCORE < best;
        uint next = fetch(mesh_next, node);
        if (any_lane(near)) {
            if ((fetch(mesh_nodes, node).w & MESH_LEAF) == 0u) {
                next = fetch(mesh_nodes, node).x;
            } else {
                Facet facet = facet_moved(fetch_facet(mesh_start, node),
                                          fetch_facet(mesh_travel, node), time);
                vec3 span = minus(place, on_facet(facet, facet_weights(facet, place)));
                real score = facet_score(span, inner(span, facet_normal(facet)));
                nearest = choose_word(near & (score < best), splat_word(node), nearest);
                best = choose(near & (score < best), score, best);
            }
        }
        node = next;
    }
    return nearest;
}

FUNCTION mask on_rim_by(real weight, word rim) {
    return ((weight < 1e-5f) & ((rim & RIM_EDGE) != 0u)) |
           ((weight > 1.0f - 1e-5f) & ((rim & RIM_CORNER) != 0u));
}

/* Beyond the rim of an open mesh there is no inside. */
FUNCTION Surface facet_surface(Facet facet, vec3 weights, word rim, vec3 place) {
    vec3 span = minus(place, on_facet(facet, weights));
    vec3 outward = facet_normal(facet);
    real height = inner(span, outward);
    mask behind =
        (height < 0.0f) & negated(on_rim_by(weights.x, rim) | on_rim_by(weights.y, rim >> 1u) |
                                  on_rim_by(weights.z, rim >> 2u));
    /* Over the face its own normal is the same direction without the span's rounding. */
    mask over =
        (lesser(weights.x, lesser(weights.y, weights.z)) > 1e-5f) & (squared(outward) > 0.5f);
    vec3 away = scaled(direction_of(span), choose(behind, splat(-1.0f), splat(1.0f)));
    vec3 normal = choose3(over | (squared(span) < 1e-14f), outward, away);
    return make_surface(normal, inner(span, normal));
}

FUNCTION MeshPoint mesh_point(Launch launch, uint collider, uint substep, vec3 offset, real range) {
    uint pose = pose_of(launch, collider, substep);
    word leaf = nearest_leaf(launch, collider, substep, offset, range);
    mask found = leaf != NO_INDEX;
    MeshPoint nearest;
    nearest.surface = make_surface(zero3(), splat(ENDLESS));
    nearest.flow = zero3();
    if (any_lane(found)) {
        Corners at = gather_corners(mesh_nodes, choose_word(found, leaf, splat_word(0u)));
        Facet travel = gather_facet(mesh_travel, at);
        Facet facet =
            facet_moved(gather_facet(mesh_start, at), travel, time_after(launch, substep));
        vec3 place = into_pose(launch, pose, offset);
        vec3 weights = facet_weights(facet, place);
        Surface surface = facet_surface(facet, weights, at.d, place);
        nearest.surface = make_surface(out_of_pose(launch, pose, surface.normal),
                                       choose(found, surface.gap, splat(ENDLESS)));
        nearest.flow = out_of_pose(
            launch, pose,
            scaled(on_facet(travel, weights), splat(setting(SETTING_SUBSTEP_FRACTION))));
    }
    return nearest;
}

#endif
