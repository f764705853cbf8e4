/* For each block of slots: reports its cloth disturbed if a moving collider can reach it in this
 * step. Blocks keep the pass cheap while nothing moves. */
#include "core/features/sleep/kernels/clearance.h"

/* Round whatever stands_within can find near a block's particles. */
FUNCTION Aabb block_aabb(Launch launch, uint first) {
    Aabb box = aabb_between(load3(position, first), load3(position, first));
    LOOP for (uint slot = first; slot < first + BLOCK_SLOTS && load(radius, slot) >= 0.0f; slot++) {
        vec3 place = load3(position, slot);
        box = aabb_union(box, widened(aabb_between(place, place), load(radius, slot)));
    }
    return widened(box, LYING_CLEARANCE + 0.5f * cloth_value(cloth_of(first), CLOTH_SWEPT_RADIUS));
}

FUNCTION void wake_by_colliders_kernel(Launch launch, uint item) {
    uint cloth = fetch(block_cloth, item);
    if (cloth_value(cloth, CLOTH_COLLIDERS_MOVE) == 0.0f) {
        return;
    }
    Aabb box = block_aabb(launch, item * BLOCK_SLOTS);
    LOOP for (uint collider = first_collider(cloth); collider < collider_end(cloth); collider++) {
        real travel = collider_value(collider, COLLIDER_TRAVEL);
        bool near = travel > 0.0f && aabbs_overlap(box, collider_aabb(launch, collider)) &&
                    collider_meets(launch, cloth, collider);
        LOOP for (uint i = 0u; near && i < BLOCK_SLOTS; i++) {
            uint slot = item * BLOCK_SLOTS + i;
            /* The first pose is at most `travel` from any other, so this covers the step. */
            mask within_reach = stands_within(launch, slot, collider, 0u, travel + LYING_CLEARANCE);
            if (within_reach && load(radius, slot) >= 0.0f) {
                ATOMIC_MAX(signals, signal_of(cloth, SIGNAL_DISTURBED), 1u);
            }
        }
    }
}
