/* For each particle: scales its motion by the clamp that a round of CCD gave it, and stamps it with
 * that round. The counter takes each particle once in a substep. */
#include "core/features/triangle_contact/constants.h"
#include "core/lang/counters.h"

FUNCTION void clamp_motion_kernel(Launch launch, uint item) {
    uint amount = load_word(motion_clamp, item);
    if (amount == 0u) {
        return;
    }
    vec3 from = load3(start_position, item);
    real part = real_of(WHOLE_CLAMP - amount) * (1.0f / (float)WHOLE_CLAMP);
    Particle whole = load_particle(item);
    /* A collider may have moved the position. That part is scaled too, and still gives no
     * velocity. */
    Particle clamped_particle =
        make_particle(lerp3(from, whole.position, part), scaled(whole.displacement, part));
    store3(position, item, clamped_particle.position);
    store3(displacement, item, clamped_particle.displacement);
    store3(end_position, item, committed(clamped_particle).position);

    mask fresh = load_word(clamp_stamp, item) / CCD_ROUNDS != ARGUMENT_STAMP / CCD_ROUNDS;
    add_to_counter(launch, COUNTER_CLAMPED, (uint)fresh);
    store_word(motion_clamp, item, 0u);
    store_word(clamp_stamp, item, ARGUMENT_STAMP);
    ATOMIC_MAX(last_clamp, 0u, ARGUMENT_STAMP);
}
