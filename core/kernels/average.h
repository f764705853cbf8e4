/* For each particle, under Jacobi: applies the mean of its constraints' corrections. Each of them
 * moved an equal part of its mass. Corrections below the argument were not solved this time. */
#include "core/kernels/common/access.h"

FUNCTION void average_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    vec3 sum = zero3();
    word start = load_word(incident_start, item);
    word end = load_word(incident_start, item + 1u);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        word listed = gather_word(incident, choose_word(entry < end, entry, splat_word(0u)));
        mask live = (entry < end) & (listed >= LAUNCH_ARGUMENT);
        sum = choose3(live, plus(sum, gather3(corrections, listed)), sum);
    }
    real part = reciprocal(greater(real_of(end - start), splat(1.0f)));
    store3(displacement, item, plus_scaled(load3(displacement, item), sum, part));
}
