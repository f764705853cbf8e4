/* A triangle's impact on the ridges of a box, a convex solid or a mesh, which it finds in their
 * BVH. */
#ifndef TRICOT_SWEPT_COLLIDERS_RIDGE_IMPACT_H
#define TRICOT_SWEPT_COLLIDERS_RIDGE_IMPACT_H

#include "core/features/colliders/kernels/meshes.h"
#include "core/features/swept_colliders/kernels/impact.h"
#include "core/features/swept_colliders/kernels/ridges.h"

/* The search round one triangle, in the solid's frame at the end of the substep. */
typedef struct {
    Facet facet;  /* where it began, as that frame sees it */
    Facet motion; /* relative to the frame */
    Aabb box;
    real margin;
    RidgeContact nearest;
    vec3 flow; /* of the nearest point, so that the ridges round one tip agree on it */
} RidgeSearch;

FUNCTION vec3 mesh_vertex(Launch launch, uint vertex) {
    return plus_scaled(fetch_vector(mesh_start, vertex), fetch_vector(mesh_travel, vertex),
                       time_after(launch, ARGUMENT_SUBSTEP));
}

/* The vertices run anticlockwise round the leaf from `wing`. */
FUNCTION RidgeSearch try_ridge(Launch launch, uint wing, uint start, uint end, uint other_wing,
                               bool shell, mask asked, RidgeSearch search) {
    Ridge ridge;
    ridge.start = mesh_vertex(launch, start);
    vec3 finish = mesh_vertex(launch, end);
    real fraction = splat(setting(SETTING_SUBSTEP_FRACTION));
    vec3 start_flow = scaled(fetch_vector(mesh_travel, start), fraction);
    vec3 end_flow = scaled(fetch_vector(mesh_travel, end), fraction);
    vec3 flow = lerp3(start_flow, end_flow, splat(0.5f));
    mask near = asked & aabbs_overlap(search.box, aabb_union(aabb_between(ridge.start, finish),
                                                             aabb_between(minus(ridge.start, flow),
                                                                          minus(finish, flow))));
    RidgeSearch found = search;
    if (any_lane(near)) {
        ridge.along = minus(finish, ridge.start);
        ridge.wing = minus(mesh_vertex(launch, wing), ridge.start);
        ridge.other_wing = minus(mesh_vertex(launch, other_wing), ridge.start);
        ridge.shell = (splat_word(wing) == other_wing) | (splat_word((uint)shell) != 0u);
        ridge.outward = outward_of(ridge);
        found.nearest = ridge_contact(facet_from(minus(zero3(), flow), search.facet),
                                      facet_from(flow, search.motion), ridge,
                                      0.25f * search.margin + RIDGE_SLACK, near, search.nearest);
        found.flow = choose3(found.nearest.gap < search.nearest.gap,
                             lerp3(start_flow, end_flow, found.nearest.on_ridge), search.flow);
    }
    return found;
}

FUNCTION RidgeSearch try_leaf(Launch launch, uint leaf, bool shell, mask asked,
                              RidgeSearch search) {
    RidgeSearch found = search;
    uint4 at = fetch(mesh_nodes, leaf);
    uint4 wings = fetch(mesh_wings, leaf);
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        if (wings.x != NO_INDEX) {
            found = try_ridge(launch, at.x, at.y, at.z, wings.x, shell, asked, found);
        }
        uint first = at.x;
        at.x = at.y;
        at.y = at.z;
        at.z = first;
        wings.x = wings.y;
        wings.y = wings.z;
    }
    return found;
}

/* In the collider's frame, from an offset from its centre at the end of the substep. */
FUNCTION vec3 relative_motion(Launch launch, uint pose, vec3 offset, vec3 motion) {
    return into_pose(launch, pose, minus(motion, pose_motion(launch, pose, offset)));
}

FUNCTION RidgeSearch begin_search(Launch launch, MovingFace face, uint collider, uint pose) {
    Facet end = facet_moved(facet_from(fetch3(poses, pose + POSE_CENTRE), face.start), face.motion,
                            splat(1.0f));
    Facet framed = make_facet(into_pose(launch, pose, end.a), into_pose(launch, pose, end.b),
                              into_pose(launch, pose, end.c));
    RidgeSearch search;
    search.motion = make_facet(relative_motion(launch, pose, end.a, face.motion.a),
                               relative_motion(launch, pose, end.b, face.motion.b),
                               relative_motion(launch, pose, end.c, face.motion.c));
    search.facet = facet_moved(framed, search.motion, splat(-1.0f));
    search.margin = face.radius + collider_value(collider, COLLIDER_MARGIN);
    Aabb box = aabb_union(aabb_of_triangle(search.facet.a, search.facet.b, search.facet.c),
                          aabb_of_triangle(framed.a, framed.b, framed.c));
    /* A ridge that has poked through may be outside the triangle's own AABB. */
    search.box = widened(box, search.margin + 0.125f * greatest_part(minus(box.high, box.low)));
    search.nearest.weights = zero3();
    search.nearest.normal = zero3();
    search.nearest.gap = search.margin;
    search.nearest.on_ridge = splat(0.0f);
    search.flow = zero3();
    return search;
}

FUNCTION Impact ridge_impact(Launch launch, MovingFace face, uint collider, mask asked,
                             Impact so_far) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    RidgeSearch search = begin_search(launch, face, collider, pose);
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX) {
        mask near = no_lanes();
        if (fetch(mesh_sharpness, node) < cloth_value(OFFSET_CLOTH, CLOTH_SWEPT_RADIUS)) {
            near = asked & aabbs_overlap(search.box, fetch_mesh_aabb(node));
        }
        if (any_lane(near) && is_mesh_leaf(node)) {
            search = try_leaf(launch, node, is_two_sided(launch, collider), near, search);
        }
        node = next_mesh_node(launch, node, any_lane(near));
    }

    Impact deepest = so_far;
    RidgeContact nearest = search.nearest;
    mask struck = nearest.gap < search.margin;
    if (any_lane(struck)) {
        vec3 motion = at_barycentric(search.motion, nearest.weights);
        vec3 spot = plus(at_barycentric(search.facet, nearest.weights), motion);
        Impact impact = impact_at(launch, collider, out_of_pose(launch, pose, spot),
                                  out_of_pose(launch, pose, nearest.normal));
        impact.surface.motion = plus(impact.surface.motion, out_of_pose(launch, pose, search.flow));
        impact.pushes = pushes_of(face, nearest.weights, search.margin - nearest.gap,
                                  dot3(nearest.normal, minus(search.flow, motion)), zero3());
        impact.rank = greatest_part(impact.pushes.corners);
        impact.hard = struck;
        deepest = deeper_of(struck, impact, so_far);
    }
    return deepest;
}

#endif
