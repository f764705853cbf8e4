/* For each pin: where it is at the end of the substep that the argument names. */
#include "core/kernels/common/access.h"

FUNCTION void anchors_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    vec3 place = load3(pin_to, item);
    if (!has_flag(LAUNCH_LAST)) {
        real done = real_of(splat_word(LAUNCH_ARGUMENT + 1u)) * setting(SETTING_SUBSTEP_FRACTION);
        place = between(load3(pin_from, item), place, done);
    }
    store3(anchor, item, place);
}
