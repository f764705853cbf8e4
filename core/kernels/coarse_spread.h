/* For each particle: takes its part of the finest coarse level's corrections. */
#include "core/kernels/common/inherit.h"

FUNCTION vec3 with_coarse_shift(Launch launch, uint item, vec4 weights, vec3 before) {
    vec3 shift = inherited_shift(launch, load_corners(slot_parents, item), weights);
    return choose3(weights.x > 0.0f, plus(before, shift), before);
}

FUNCTION void coarse_spread_kernel(Launch launch, uint item) {
    vec4 weights = load4(slot_weights, item);
    if (world_sleeps() || !any_lane(weights.x > 0.0f)) {
        return;
    }
    store3(displacement, item, with_coarse_shift(launch, item, weights, load3(displacement, item)));
}
