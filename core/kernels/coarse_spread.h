/* For each particle: takes its part of the finest coarse level's corrections. */
#include "core/kernels/common/inherit.h"

FUNCTION void coarse_spread_kernel(Launch launch, uint item) {
    vec4 weights = load4(slot_weights, item);
    mask moves = weights.x > 0.0f;
    if (world_sleeps() || !any_lane(moves)) {
        return;
    }
    vec3 shift = inherited_shift(launch, load_corners(slot_parents, item), weights);
    vec3 before = load3(displacement, item);
    store3(displacement, item, choose3(moves, plus(before, shift), before));
}
