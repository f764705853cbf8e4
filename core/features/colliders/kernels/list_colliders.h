/* For each cloth: lists the colliders that its mask lets it meet, and whose AABBs overlap its own.
 */
#include "core/features/colliders/kernels/reach.h"

FUNCTION vec3 bounds_at(Launch launch, uint first) {
    return make3(cell_top(load_word(cloth_cells, first)),
                 cell_top(load_word(cloth_cells, first + 1u)),
                 cell_top(load_word(cloth_cells, first + 2u)));
}

FUNCTION void list_colliders_kernel(Launch launch, uint item) {
    Aabb box =
        make_aabb(minus(zero3(), bounds_at(launch, 6u * item)), bounds_at(launch, 6u * item + 3u));
    vec3 size = minus(box.high, box.low);
    box = widened(box, REACH_SLACK * max_real(size.x, max_real(size.y, size.z)));
    uint listed = 0u;
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        if (aabbs_overlap(box, collider_aabb(launch, collider))) {
            if (collider_meets(launch, item, collider) && listed < REACH_LIST) {
                store_word(reach_list, REACH_LIST * item + listed, collider);
                listed++;
            }
        }
    }
    if (listed < REACH_LIST) {
        store_word(reach_list, REACH_LIST * item + listed, collider_count(launch));
    }
    store3(cloth_reach, 2u * item, box.low);
    store4(cloth_reach, 2u * item + 1u,
           extended(box.high, real_of(collider_count(launch) - listed)));
}
