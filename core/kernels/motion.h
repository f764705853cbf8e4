/* For each block of slots: counts how far its particles moved in a substep, in collision distances.
 */
#include "core/kernels/common/count.h"

FUNCTION void motion_kernel(Launch launch, uint item) {
    real apart = 2.0f * cloth_value(fetch(block_cloth, item), CLOTH_CONTACT_RADIUS);
    if (world_sleeps() || apart == 0.0f) {
        return;
    }
    real worst = 0.0f;
    uint fast = 0u;
    LOOP for (uint i = 0u; i < BLOCK_SLOTS; i++) {
        real peak = load(peak_motion, item * BLOCK_SLOTS + i);
        worst = greater(peak, worst);
        fast += (uint)(peak > apart * apart);
    }
    ATOMIC_MAX(counters, COUNTER_WORST_MOTION,
               floored(root(worst) * reciprocal(apart) * MOTION_UNIT));
    add_to_counter(launch, COUNTER_FAST_STEPS, fast);
}
