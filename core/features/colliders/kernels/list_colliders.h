/* For each cloth: lists the colliders that mark_colliders found for it. */
#include "core/features/colliders/kernels/reach.h"

FUNCTION void list_colliders_kernel(Launch launch, uint item) {
    Aabb box = predicted_reach(launch, item);
    uint count = collider_end(item) - first_collider(item);
    uint listed = 0u;
    LOOP for (uint first = 0u; first < count; first += 32u) {
        uint collider = first_collider(item) + first;
        LOOP for (uint bits = load_word(reach_bits, REACH_WORDS * item + first / 32u); bits != 0u;
                  bits >>= 1u) {
            if ((bits & 1u) != 0u && listed < REACH_LIST) {
                store_word(reach_list, REACH_LIST * item + listed, collider);
                listed++;
            }
            collider++;
        }
    }
    if (listed < REACH_LIST) {
        store_word(reach_list, REACH_LIST * item + listed, collider_end(item));
    }
    store3(cloth_reach, 2u * item, box.low);
    store4(cloth_reach, 2u * item + 1u, extended(box.high, real_of(count - listed)));
}
