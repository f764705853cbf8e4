/* For each BVH node of one height: refits its AABBs round its four children's. A node with fewer
 * repeats one. */
#include "core/features/triangle_contact/kernels/bvh_store.h"

FUNCTION void bvh_refit_kernel(Launch launch, uint item) {
    Corners children = load_corners(bvh_children, item);
    LOOP for (uint which = 0u; which < 2u; which++) {
        Aabb first = aabb_union(gather_aabb(launch, children.a, which),
                                gather_aabb(launch, children.b, which));
        Aabb second = aabb_union(gather_aabb(launch, children.c, which),
                                 gather_aabb(launch, children.d, which));
        store_aabb(launch, item, which, aabb_union(first, second));
    }
}
