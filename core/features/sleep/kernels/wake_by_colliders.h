/* For each block of slots: reports its cloth disturbed if a moving collider can reach it in this
 * step. Blocks keep the pass cheap while nothing moves. */
#include "core/features/sleep/kernels/clearance.h"

FUNCTION void wake_by_colliders_kernel(Launch launch, uint item) {
    if (setting(SETTING_COLLIDERS_MOVE) == 0.0f) {
        return;
    }
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        real travel = collider_value(collider, COLLIDER_TRAVEL);
        LOOP for (uint i = 0u; travel > 0.0f && i < BLOCK_SLOTS; i++) {
            uint slot = item * BLOCK_SLOTS + i;
            /* The first pose is at most `travel` from any other, so this covers the step. */
            mask within_reach = stands_within(launch, slot, collider, 0u, travel + LYING_CLEARANCE);
            if (within_reach && load(radius, slot) >= 0.0f) {
                ATOMIC_MAX(signals, signal_of(cloth_of(slot), SIGNAL_DISTURBED), 1u);
            }
        }
    }
}
