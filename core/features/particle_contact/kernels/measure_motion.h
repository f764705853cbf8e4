/* For each block of slots: reports its largest motion in a substep, in collision distances, and how
 * many of its particles moved more than one. */
#include "core/features/particle_contact/constants.h"
#include "core/lang/counters.h"

FUNCTION void measure_motion_kernel(Launch launch, uint item) {
    real apart = 2.0f * cloth_value(fetch(block_cloth, item), CLOTH_CONTACT_RADIUS);
    real worst = 0.0f;
    uint fast = 0u;
    LOOP for (uint i = 0u; i < BLOCK_SLOTS; i++) {
        real peak = load(peak_motion, item * BLOCK_SLOTS + i);
        worst = max_real(peak, worst);
        fast += (uint)(peak > apart * apart);
    }
    ATOMIC_MAX(counters, COUNTER_WORST_MOTION,
               floored(root(worst) * reciprocal(apart) * MOTION_UNIT));
    add_to_counter(launch, COUNTER_FAST_STEPS, fast);
}
