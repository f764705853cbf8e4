/* For each particle: reports its cloth disturbed if a moving collider can reach it in this step. */
#include "core/kernels/common/colliders.h"

FUNCTION void disturb_kernel(Launch launch, uint item) {
    if (setting(SETTING_COLLIDERS_MOVE) == 0.0f || load(radius, item) < 0.0f) {
        return;
    }
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        real sweep = collider_value(collider, COLLIDER_SWEEP);
        if (sweep > 0.0f) {
            /* The first pose is one substep into the sweep, so this covers all of it. */
            if (clearance(launch, item, collider, 0u) < sweep + LYING_CLEARANCE) {
                ATOMIC_MAX(signals, signal_of(cloth_of(item), SIGNAL_DISTURBED), 1u);
            }
        }
    }
}
