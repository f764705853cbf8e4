/* For each block of slots: reports its cloth disturbed if a moving collider can reach it in this
 * step. Blocks keep the pass cheap while nothing moves. */
#include "core/kernels/common/clearance.h"

FUNCTION void disturb_kernel(Launch launch, uint item) {
    if (setting(SETTING_COLLIDERS_MOVE) == 0.0f) {
        return;
    }
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        real sweep = collider_value(collider, COLLIDER_SWEEP);
        LOOP for (uint i = 0u; sweep > 0.0f && i < BLOCK_SLOTS; i++) {
            uint slot = item * BLOCK_SLOTS + i;
            /* The first pose is one substep into the sweep, so this covers all of it. */
            mask within_reach = stands_within(launch, slot, collider, 0u, sweep + LYING_CLEARANCE);
            if (within_reach && load(radius, slot) >= 0.0f) {
                ATOMIC_MAX(signals, signal_of(cloth_of(slot), SIGNAL_DISTURBED), 1u);
            }
        }
    }
}
