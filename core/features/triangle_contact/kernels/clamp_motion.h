/* For each particle: scales its motion by the clamp that a round of CCD gave it, and stamps it with
 * that round. The counter takes each particle once in a substep. */
#include "core/features/triangle_contact/constants.h"
#include "core/features/triangle_contact/kernels/may_cross.h"
#include "core/features/triangle_contact/kernels/regions.h"
#include "core/lang/counters.h"

/* A collider may have moved the position. That part is scaled too, and still gives no velocity. The
 * particle stays where it began if rounding would take it further off its path than CCD allows for,
 * as it does if its motion is not finite. */
FUNCTION Particle clamped_particle(vec3 from, Particle whole, real part) {
    vec3 motion = minus(committed(whole).position, from);
    Particle kept =
        make_particle(lerp3(from, whole.position, part), scaled(whole.displacement, part));
    vec3 off_path = minus_scaled(minus(committed(kept).position, from), motion, part);
    mask sound = taxicab_length(off_path) <= 0.5f * clamp_rounding(from, motion);
    return make_particle(choose3(sound, kept.position, from),
                         choose3(sound, kept.displacement, zero3()));
}

FUNCTION void clamp_motion_kernel(Launch launch, uint item) {
    uint amount = load_word(motion_clamp, item);
    if (amount == 0u) {
        return;
    }
    store_word(motion_clamp, item, 0u);
    if (has_flag(LAUNCH_LAST) && region_of(launch, item) != TROUBLE) {
        return;
    }
    Particle kept = clamped_particle(load3(start_position, item), load_particle(item),
                                     real_of(WHOLE_CLAMP - amount) * (1.0f / (float)WHOLE_CLAMP));
    store3(lag, item,
           snapped3(
               plus(load3(lag, item), minus(load3(end_position, item), committed(kept).position))));
    store3(position, item, kept.position);
    store3(displacement, item, kept.displacement);
    store3(end_position, item, committed(kept).position);

    mask fresh = load_word(clamp_stamp, item) / CCD_ROUNDS != ARGUMENT_STAMP / CCD_ROUNDS;
    add_to_counter(launch, COUNTER_CLAMPED, (uint)fresh);
    store_word(clamp_stamp, item, ARGUMENT_STAMP);
    ATOMIC_MAX(last_clamp, OFFSET_BVH, ARGUMENT_STAMP);
}
