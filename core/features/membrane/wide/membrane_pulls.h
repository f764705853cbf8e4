/* Finds the added pulls of batches of quads, stage by stage. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H

#include "core/features/membrane/kernels/membrane_pulls.h"
#include "cpu_ref/wide/corners.h"

#define PULL_BATCH 8u /* vectors */

FUNCTION void pull_quads(Launch launch, uint first, uint count) {
    CornerPlaces corners[PULL_BATCH];
    Spokes shifts[PULL_BATCH];
    CornerPair gradients[PULL_BATCH][2];
    EACH_VECTOR(k, count) {
        set_corner_places(&corners[k], &fetch(quad_corners, first + k * LANES));
    }
    EACH_VECTOR(k, count) {
        shifts[k] = read_spokes(BUFFER(inner_shift), NULL, &corners[k], false);
    }
    EACH_VECTOR(k, count) {
        gradients[k][0] = added_gradients(launch, first + k * LANES, shifts[k], 0);
        STAY_IN_ORDER();
        gradients[k][1] = added_gradients(launch, first + k * LANES, shifts[k], 1);
    }
    EACH_VECTOR(k, count) {
        list_pulls(launch, first + k * LANES, gradients[k][0], gradients[k][1]);
    }
}

FUNCTION void membrane_pulls_override(Launch launch, uint32_t first, uint32_t end) {
    IN_BATCHES(pull_quads, PULL_BATCH, launch, first, end)
}

#endif
