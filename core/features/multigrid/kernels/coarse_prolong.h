/* For each particle: adds the correction that it interpolates from the finest coarse level. */
#include "core/features/multigrid/kernels/prolongation.h"

FUNCTION vec3 prolonged(Launch launch, uint item, vec3 before) {
    vec4 weights = load4(slot_weights, item);
    vec3 shift = interpolated_shift(launch, load_corners(slot_parents, item), weights);
    return choose3(weights.x > 0.0f, plus(before, shift), before);
}

FUNCTION void coarse_prolong_kernel(Launch launch, uint item) {
    store3(displacement, item, prolonged(launch, item, load3(displacement, item)));
}
