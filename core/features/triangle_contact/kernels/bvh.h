/* The BVH over the triangles of a group's cloths that use triangle contact.
 *
 * Its shape is fixed at rest, and only its AABBs are refitted. All groups' leaves are the first
 * nodes. A traversal needs no stack: it goes to a node's first child, or skips the subtree through
 * `bvh_next`.
 *
 * Each node has two AABBs. For the broad phase they bound the start (0) and the end (1) of the
 * predicted paths. For CCD they bound the motion in the substep (0), and the deviation from those
 * paths (1). The low corner of each carries a fourth number, which for a branch is the least of its
 * leaves'. In CCD, that of the first AABB is -1 for a held leaf, and that of the second is the
 * leaf's slack. */
#ifndef TRICOT_TRIANGLE_CONTACT_BVH_H
#define TRICOT_TRIANGLE_CONTACT_BVH_H

#include "core/features/triangle_contact/constants.h"
#include "core/lang/aabb.h"
#include "core/lang/access.h"

FUNCTION uint leaf_count(Launch launch) {
    return fetch(bvh_size, BVH_LEAVES);
}

FUNCTION uint bvh_root(Launch launch) {
    return fetch(bvh_roots, OFFSET_BVH);
}

#define leaf_cloth(leaf) ((uint)fetch(leaf_traits, leaf).w)

/* Whether any particle of the group is tangled in this step. */
FUNCTION bool has_tangles(Launch launch) {
    return fetch(tangles, OFFSET_BVH) != 0u;
}

FUNCTION uint next_node(Launch launch, uint node, bool descend) {
    uint next = fetch(bvh_next, node);
    if (descend && node >= leaf_count(launch)) {
        next = fetch(bvh_children, node).x;
    }
    return next;
}

FUNCTION Aabb fetch_aabb(Launch launch, uint node, uint which) {
    uint index = 4u * node + 2u * which;
    return make_aabb(fetch_vector(bvh_boxes, index), fetch_vector(bvh_boxes, index + 1u));
}

FUNCTION scalar fetch_least(Launch launch, uint node, uint which) {
    return fetch(bvh_boxes, 4u * node + 2u * which).w;
}

/* An AABB and its fourth number. */
typedef struct {
    Aabb box;
    real least;
} Bounds;

FUNCTION Bounds make_bounds(Aabb box, real least) {
    Bounds bounds;
    bounds.box = box;
    bounds.least = least;
    return bounds;
}

FUNCTION Bounds gather_bounds(Launch launch, word node, uint which) {
    word index = 4u * node + 2u * which;
    vec4 low = gather4(bvh_boxes, index);
    return make_bounds(make_aabb(xyz(low), gather3(bvh_boxes, index + 1u)), low.w);
}

FUNCTION Aabb own_aabb(Launch launch, uint item, uint which) {
    Bounds bounds = gather_bounds(launch, lane_items(item), which);
    return bounds.box;
}

#endif
