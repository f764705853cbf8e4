/* For each part of a cloth: takes its share of the colliders, 32 to a word, and marks those that
 * the cloth's mask lets it meet and whose AABBs overlap its own. */
#include "core/features/colliders/kernels/reach.h"

FUNCTION void mark_colliders_kernel(Launch launch, uint item) {
    uint cloth = item / CLOTH_PARTS;
    uint count = collider_end(cloth) - first_collider(cloth);
    LOOP for (uint first = 32u * (item % CLOTH_PARTS); first < count; first += 32u * CLOTH_PARTS) {
        Aabb box = predicted_reach(launch, cloth);
        uint bits = 0u;
        LOOP for (uint bit = 0u; bit < 32u && first + bit < count; bit++) {
            uint collider = first_collider(cloth) + first + bit;
            if (aabbs_overlap(box, collider_aabb(launch, collider))) {
                bits |= bits_if(collider_meets(launch, cloth, collider), 1u << bit);
            }
        }
        store_word(reach_bits, REACH_WORDS * cloth + first / 32u, bits);
    }
}
