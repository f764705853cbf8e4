/* The nearest point of a mesh collider, found by traversing its BVH in its own frame.
 *
 * Each AABB covers the deformation of the whole step. The traversal needs no stack: it goes to a
 * node's first child, or skips the subtree through `mesh_next`. All lanes visit the same nodes, but
 * each ignores the AABBs that are out of its own range, so no result depends on another lane. */
#ifndef TRICOT_COLLIDERS_MESHES_H
#define TRICOT_COLLIDERS_MESHES_H

#include "core/features/colliders/kernels/colliders.h"
#include "core/lang/aabb.h"
#include "core/lang/facet.h"

/* A node that all lanes share. Its x, y, z and w are a MeshNode's a, b, c and bits. */
#define mesh_first_child(node) fetch(mesh_nodes, node).x
#define is_mesh_leaf(node) ((fetch(mesh_nodes, node).w & MESH_LEAF) != 0u)
#define fetch_facet(buffer, node)                                                                  \
    make_facet(fetch_vector(buffer, fetch(mesh_nodes, node).x),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).y),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).z))

typedef struct {
    Surface surface; /* ENDLESS away if none is in range */
    vec3 flow;       /* how far deformation moved that point in the substep */
} MeshPoint;

/* The nearest triangle has the lowest score. Triangles that share the nearest edge or vertex are
 * equally far, yet may disagree on which side the place is. The bias picks the one that faces it
 * most squarely, whose answer is right. */
FUNCTION real facet_score(vec3 span, real height) {
    return squared(span) - 0.01f * height * height;
}

/* No triangle in an AABB scores below this fraction of the AABB's squared distance. */
#define LEAST_SCORE 0.98f

/* The nearest leaf at the end of a substep, or NO_INDEX if none is in range. `offset` is from the
 * centre of that substep's pose. */
FUNCTION word nearest_leaf(Launch launch, uint collider, uint substep, vec3 offset, real range) {
    vec3 place = into_pose(launch, pose_of(launch, collider, substep), offset);
    real time = time_after(launch, substep);
    word nearest = splat_word(NO_INDEX);
    real best = range * range;
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX) {
        Aabb box = make_aabb(fetch_vector(mesh_boxes, 2u * node),
                             fetch_vector(mesh_boxes, 2u * node + 1u));
        mask near = squared_from_aabb(box, place) * LEAST_SCORE < best;
        uint next = fetch(mesh_next, node);
        if (any_lane(near)) {
            if (!is_mesh_leaf(node)) {
                next = mesh_first_child(node);
            } else {
                Facet facet = facet_moved(fetch_facet(mesh_start, node),
                                          fetch_facet(mesh_travel, node), time);
                vec3 span = minus(place, at_barycentric(facet, nearest_barycentric(facet, place)));
                real score = facet_score(span, dot3(span, facet_normal(facet)));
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

/* The signed distance from a triangle. A place whose nearest point is on the rim of an open mesh
 * counts as outside. */
FUNCTION Surface facet_surface(Facet facet, vec3 weights, word rim, vec3 place) {
    vec3 span = minus(place, at_barycentric(facet, weights));
    vec3 outward = facet_normal(facet);
    real height = dot3(span, outward);
    mask behind =
        (height < 0.0f) & negated(on_rim_by(weights.x, rim) | on_rim_by(weights.y, rim >> 1u) |
                                  on_rim_by(weights.z, rim >> 2u));
    /* Over the interior, the face normal has the span's direction without its rounding error. */
    mask over =
        (min_real(weights.x, min_real(weights.y, weights.z)) > 1e-5f) & (squared(outward) > 0.5f);
    vec3 away = scaled(direction_of(span), choose(behind, splat(-1.0f), splat(1.0f)));
    vec3 normal = choose3(over | (squared(span) < 1e-14f), outward, away);
    return make_surface(normal, dot3(span, normal));
}

FUNCTION MeshPoint mesh_point(Launch launch, uint collider, uint substep, vec3 offset, real range) {
    uint pose = pose_of(launch, collider, substep);
    word leaf = nearest_leaf(launch, collider, substep, offset, range);
    mask found = leaf != NO_INDEX;
    MeshPoint nearest;
    nearest.surface = make_surface(zero3(), splat(ENDLESS));
    nearest.flow = zero3();
    if (any_lane(found)) {
        MeshNode at =
            as_mesh_node(gather_corners(mesh_nodes, choose_word(found, leaf, splat_word(0u))));
        Facet travel = gather_facet(mesh_travel, at);
        Facet facet =
            facet_moved(gather_facet(mesh_start, at), travel, time_after(launch, substep));
        vec3 place = into_pose(launch, pose, offset);
        vec3 weights = nearest_barycentric(facet, place);
        Surface surface = facet_surface(facet, weights, at.bits, place);
        nearest.surface = make_surface(out_of_pose(launch, pose, surface.normal),
                                       choose(found, surface.gap, splat(ENDLESS)));
        nearest.flow = out_of_pose(
            launch, pose,
            scaled(at_barycentric(travel, weights), splat(setting(SETTING_SUBSTEP_FRACTION))));
    }
    return nearest;
}

#endif
