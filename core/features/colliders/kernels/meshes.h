/* The nearest point of a mesh collider, found by traversing its BVH in its own frame.
 *
 * Each AABB covers the deformation of the whole step. The traversal needs no stack: it goes to a
 * node's first child, or skips the subtree through `mesh_next`. All lanes visit the same nodes, but
 * each ignores the AABBs that are out of its own range, so no result depends on another lane. */
#ifndef TRICOT_COLLIDERS_MESHES_H
#define TRICOT_COLLIDERS_MESHES_H

#include "core/features/colliders/kernels/colliders.h"
#include "core/lang/facet.h"

/* A node that all lanes share. Its x, y, z and w are a MeshNode's a, b, c and bits. */
#define mesh_first_child(node) fetch(mesh_nodes, node).x
#define is_mesh_leaf(node) ((fetch(mesh_nodes, node).w & MESH_LEAF) != 0u)
#define fetch_facet(buffer, node)                                                                  \
    make_facet(fetch_vector(buffer, fetch(mesh_nodes, node).x),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).y),                                    \
               fetch_vector(buffer, fetch(mesh_nodes, node).z))

#define fetch_mesh_aabb(node)                                                                      \
    make_aabb(fetch_vector(mesh_boxes, 2u * (node)), fetch_vector(mesh_boxes, 2u * (node) + 1u))

/* In the mesh's own frame. */
typedef struct {
    Surface surface; /* ENDLESS away if there is none */
    vec3 flow;       /* how far deformation moved that point in the substep */
} MeshPoint;

FUNCTION MeshPoint no_mesh_point(void) {
    MeshPoint none;
    none.surface = make_surface(zero3(), splat(ENDLESS));
    none.flow = zero3();
    return none;
}

FUNCTION uint next_mesh_node(Launch launch, uint node, bool descend) {
    uint next = fetch(mesh_next, node);
    if (descend && !is_mesh_leaf(node)) {
        next = mesh_first_child(node);
    }
    return next;
}

FUNCTION Facet mesh_facet(Launch launch, uint leaf, real time) {
    return facet_moved(fetch_facet(mesh_start, leaf), fetch_facet(mesh_travel, leaf), time);
}

FUNCTION bool is_two_sided(Launch launch, uint collider) {
    return collider_value(collider, COLLIDER_TWO_SIDED) != 0.0f;
}

/* The nearest triangle has the lowest score. Triangles that share the nearest edge or vertex are
 * equally far, yet may disagree on which side the place is. The bias picks the one that faces it
 * most squarely, whose answer is right. */
FUNCTION real facet_score(vec3 span, real height) {
    return squared(span) - 0.01f * height * height;
}

/* No triangle in an AABB scores below this fraction of the AABB's squared distance. */
#define LEAST_SCORE 0.98f

/* The nearest leaf at the end of a substep, or NO_INDEX if none scores under `bound`. */
FUNCTION word nearest_leaf(Launch launch, uint collider, uint substep, vec3 place, real bound) {
    real time = time_after(launch, substep);
    word nearest = splat_word(NO_INDEX);
    real best = bound;
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX) {
        mask near = squared_from_aabb(fetch_mesh_aabb(node), place) * LEAST_SCORE < best;
        if (any_lane(near) && is_mesh_leaf(node)) {
            Facet facet = mesh_facet(launch, node, time);
            vec3 span = minus(place, at_barycentric(facet, nearest_barycentric(facet, place)));
            real score = facet_score(span, dot3(span, facet_normal(facet)));
            nearest = choose_word(near & (score < best), splat_word(node), nearest);
            best = choose(near & (score < best), score, best);
        }
        node = next_mesh_node(launch, node, any_lane(near));
    }
    return nearest;
}

FUNCTION mask on_rim_by(real weight, word rim) {
    return ((weight < 1e-5f) & ((rim & RIM_EDGE) != 0u)) |
           ((weight > 1.0f - 1e-5f) & ((rim & RIM_CORNER) != 0u));
}

/* The signed distance from a triangle. A place whose nearest point is on the rim of an open mesh
 * counts as outside, as does any place beside a shell. */
FUNCTION Surface facet_surface(Facet facet, vec3 weights, word rim, vec3 place, bool shell) {
    vec3 span = minus(place, at_barycentric(facet, weights));
    vec3 outward = facet_normal(facet);
    if (shell) {
        outward = scaled(outward, sign_of(dot3(span, outward)));
    }
    mask behind = (dot3(span, outward) < 0.0f) &
                  negated(on_rim_by(weights.x, rim) | on_rim_by(weights.y, rim >> 1u) |
                          on_rim_by(weights.z, rim >> 2u));
    /* Over the interior, the face normal has the span's direction without its rounding error. */
    mask over =
        (min_real(weights.x, min_real(weights.y, weights.z)) > 1e-5f) & (squared(outward) > 0.5f);
    vec3 away = scaled(direction_of(span), choose(behind, splat(-1.0f), splat(1.0f)));
    vec3 normal = choose3(over | (squared(span) < 1e-14f), outward, away);
    return make_surface(normal, dot3(span, normal));
}

FUNCTION vec3 flow_at(Launch launch, Facet travel, vec3 weights) {
    return scaled(at_barycentric(travel, weights), splat(setting(SETTING_SUBSTEP_FRACTION)));
}

FUNCTION MeshPoint nearest_point(Launch launch, uint collider, uint substep, vec3 place,
                                 word leaf) {
    mask found = leaf != NO_INDEX;
    MeshPoint nearest = no_mesh_point();
    if (any_lane(found)) {
        MeshNode at =
            as_mesh_node(gather_corners(mesh_nodes, choose_word(found, leaf, splat_word(0u))));
        Facet travel = gather_facet(mesh_travel, at);
        Facet facet =
            facet_moved(gather_facet(mesh_start, at), travel, time_after(launch, substep));
        vec3 weights = nearest_barycentric(facet, place);
        Surface surface =
            facet_surface(facet, weights, at.bits, place, is_two_sided(launch, collider));
        nearest.surface = make_surface(surface.normal, choose(found, surface.gap, splat(ENDLESS)));
        nearest.flow = flow_at(launch, travel, weights);
    }
    return nearest;
}

#endif
