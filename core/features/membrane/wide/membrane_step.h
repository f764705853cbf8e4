/* Sums each particle's pulls as they lie in memory, and transposes only the sums. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H

#include "core/features/membrane/kernels/membrane_step.h"

FUNCTION void membrane_step_override(Launch launch, uint32_t first, uint32_t end) {
    const quad *all = (const quad *)BUFFER(pulls);
    for (uint item = first; item < end; item += LANES) {
        quad sums[LANES];
        for (uint lane = 0; lane < LANES; lane++) {
            const quad *last = all + fetch(pull_end, item + lane);
            quad sum = {0};
            for (const quad *pull = all + fetch(pull_start, item + lane); pull < last; pull++) {
                sum += *pull;
            }
            sums[lane] = sum;
        }
        take_inner_step(launch, item, first_three(load_elements(sums)));
    }
}

#endif
