/* Refits one node at a time, with a lane for each of its 16 numbers. That needs no transposes. */
#include "core/features/triangle_contact/kernels/bvh.h"

#define numbers_of(node, first) (*(loose_real *)((float *)&fetch(bvh_boxes, 4u * (node)) + (first)))

FUNCTION void bvh_refit_override(Launch launch, uint first, uint end) {
    for (uint node = first; node < end; node++) {
        const uint4 children = fetch(bvh_children, node);
        for (uint number = 0; number < 16; number += LANES) {
            const real a = numbers_of(children.x, number);
            const real b = numbers_of(children.y, number);
            const real c = numbers_of(children.z, number);
            const real d = numbers_of(children.w, number);
            const mask of_low_corner = (lane_items(number) & 4u) == 0u;
            numbers_of(node, number) =
                choose(of_low_corner, min_real(min_real(a, b), min_real(c, d)),
                       max_real(max_real(a, b), max_real(c, d)));
        }
    }
}
