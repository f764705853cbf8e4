/* For each BVH node of one height: refits its AABBs round its four children's. A node with fewer
 * repeats one. */
#include "core/features/triangle_contact/kernels/bvh_store.h"

FUNCTION Bounds bounds_of_two(Launch launch, word first, word second, uint which) {
    Bounds a = gather_bounds(launch, first, which);
    Bounds b = gather_bounds(launch, second, which);
    return make_bounds(aabb_union(a.box, b.box), min_real(a.least, b.least));
}

FUNCTION void bvh_refit_kernel(Launch launch, uint item) {
    Corners children = load_corners(bvh_children, item);
    LOOP for (uint which = 0u; which < 2u; which++) {
        Bounds first = bounds_of_two(launch, children.a, children.b, which);
        Bounds second = bounds_of_two(launch, children.c, children.d, which);
        store_aabb(launch, item, which, aabb_union(first.box, second.box),
                   min_real(first.least, second.least));
    }
}
