/* For each particle: puts its displacement aside when it comes to be held, and gives it back when
 * it is let go or the step ends. See work.h. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void keep_velocities_kernel(Launch launch, uint item) {
    if (!any_lane(load_word(held_in, item) != 0u)) {
        return;
    }
    mask held = no_lanes();
    if (!has_flag(LAUNCH_LAST)) {
        held = is_held(item);
    }
    KeptMotion kept = as_kept_motion(load4(kept_motion, item));
    vec3 motion = choose3(kept.in_use > 0.0f, kept.displacement, load3(displacement, item));
    store3(displacement, item, choose3(held, zero3(), motion));
    store4(kept_motion, item,
           choose4(held, extended(motion, splat(1.0f)), extended(zero3(), splat(0.0f))));
}
