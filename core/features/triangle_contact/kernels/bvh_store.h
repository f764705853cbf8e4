/* Writing the BVH's AABBs. Only a pass that writes `bvh_boxes` may include it. */
#ifndef TRICOT_TRIANGLE_CONTACT_BVH_STORE_H
#define TRICOT_TRIANGLE_CONTACT_BVH_STORE_H

#include "core/features/triangle_contact/kernels/bvh.h"

#define gather_triangle_aabb(buffer, at)                                                           \
    aabb_of_triangle(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c))

FUNCTION void store_aabb(Launch launch, uint item, uint which, Aabb box, real least) {
    word index = 4u * lane_items(item) + 2u * which;
    scatter4(bvh_boxes, index, extended(box.low, least));
    scatter3(bvh_boxes, index + 1u, box.high);
}

/* A torn triangle owns no feature, and its AABB is empty. */
FUNCTION Aabb leaf_aabb(Leaf leaf, Aabb box, real margin) {
    return widened(box, choose(leaf.owned != 0u, margin, splat(-ENDLESS)));
}

#endif
