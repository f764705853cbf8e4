/* Sums each particle's pulls as they lie in memory, and transposes only the sums. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_STEP_H

#include "core/features/membrane/kernels/membrane_step.h"

#define LANE_SUM(lane) sums[lane]

FUNCTION vec3 sum_pulls(Launch launch, uint item) {
    const uint4 rows = fetch(pull_rows, item / BLOCK_SLOTS);
    const quad *all = (const quad *)BUFFER(pulls);
    const uint *column = &fetch(pull_list, item % BLOCK_SLOTS);
    quad sums[LANES];
    _Pragma("GCC unroll 16") for (uint lane = 0; lane < LANES; lane++) {
        sums[lane] = (quad){0};
    }
    for (const uint *row = column + rows.x; row < column + rows.y; row += BLOCK_SLOTS) {
        _Pragma("GCC unroll 16") for (uint lane = 0; lane < LANES; lane++) {
            sums[lane] += all[row[lane]];
        }
    }
    return first_three(READ_ALL(LANE_SUM));
}

FUNCTION void step_particles(Launch launch, uint first, uint end, real4 constants) {
    for (uint item = first; item < end; item += LANES) {
        take_inner_step(launch, item, constants, sum_pulls(launch, item));
    }
}

/* A range lies within one cloth. The steps between its first and last get a loop of their own. */
FUNCTION void membrane_step_override(Launch launch, uint32_t first, uint32_t end) {
    const real4 constants = step_constants(launch, first);
    const Bindings later = {.buffers = launch->buffers, .argument = 1};
    if (ARGUMENT_INNER_STEP > 0 && constants.z == 0) {
        step_particles(&later, first, end, (real4){constants.x, constants.y, 0, 0});
    } else {
        step_particles(launch, first, end, constants);
    }
}

#endif
