/* How a constraint hands over its corrections under either relaxation. */
#ifndef TRICOT_KERNELS_CORRECT_H
#define TRICOT_KERNELS_CORRECT_H

#include "core/kernels/common/access.h"

/* Where a constraint with `corners` corners lists its first correction under Jacobi. */
FUNCTION word first_correction(Launch launch, uint item, uint corners) {
    return lane_items(item) * corners + LAUNCH_ARGUMENT;
}

/* Gauss-Seidel applies a move at once: no other item of the colour touches this particle. */
FUNCTION void correct(Launch launch, word slot, Particle particle, word listed, vec3 move) {
    if (has_flag(LAUNCH_JACOBI)) {
        scatter3(corrections, listed, move);
    } else {
        scatter3(displacement, slot, plus(particle.displacement, move));
    }
}

#endif
