/* For each particle, under Jacobi: applies the mean of its constraints' corrections, each of which
 * moved an equal part of its mass. Those listed below OFFSET_FIRST_SOLVED belong to bending that
 * this iteration skipped, and count as zero. */
#include "core/lang/access.h"

FUNCTION void jacobi_average_kernel(Launch launch, uint item) {
    vec3 sum = zero3();
    word start = load_word(incident_start, item);
    word end = load_word(incident_end, item);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        word listed = gather_word(incident, choose_word(entry < end, entry, splat_word(0u)));
        mask live = (entry < end) & (listed >= OFFSET_FIRST_SOLVED);
        sum = choose3(live, plus(sum, gather3(corrections, listed)), sum);
    }
    real part = reciprocal(max_real(real_of(end - start), splat(1.0f)));
    store3(displacement, item, plus_scaled(load3(displacement, item), sum, part));
}
