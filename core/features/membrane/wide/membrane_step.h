/* Sums each particle's pulls as they lie in memory, and transposes only the sums. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H

#include "core/features/membrane/kernels/membrane_step.h"
#include "cpu_ref/wide/corners.h"

#define STEP_BATCH 8u /* vectors */

#define LANE_SUM(lane) sums[lane]

FUNCTION vec3 sum_pulls(Launch launch, uint item) {
    const uint4 rows = fetch(pull_rows, item / BLOCK_SLOTS);
    quad sums[LANES];
    _Pragma("GCC unroll 16") for (uint lane = 0; lane < LANES; lane++) {
        sums[lane] = (quad){0};
    }
    for (uint row = rows.x; row < rows.y; row += BLOCK_SLOTS) {
        const uint *list = &fetch(pull_list, row + item % BLOCK_SLOTS);
        _Pragma("GCC unroll 16") for (uint lane = 0; lane < LANES; lane++) {
            sums[lane] += ((const quad *)BUFFER(pulls))[list[lane]];
        }
    }
    return first_three(READ_ALL(LANE_SUM));
}

FUNCTION void membrane_step_override(Launch launch, uint32_t first, uint32_t end) {
    for (uint item = first; item < end; item += LANES) {
        take_inner_step(launch, item, sum_pulls(launch, item));
    }
}

#endif
