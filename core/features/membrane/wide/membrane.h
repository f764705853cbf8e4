/* Linearises batches of quads, stage by stage. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_H

#include "core/features/membrane/kernels/membrane.h"
#include "cpu_ref/wide/corners.h"

#define LINEAR_BATCH 4u /* vectors */

FUNCTION void linearise_quads(Launch launch, uint first, uint count) {
    CornerPlaces corners[LINEAR_BATCH];
    QuadMotion quads[LINEAR_BATCH];
    FaceMotion faces[2 * LINEAR_BATCH];
    CornerPair gradients[2 * LINEAR_BATCH];
    EACH_VECTOR(k, count) {
        set_corner_places(&corners[k], &fetch(quad_corners, first + k * LANES));
    }
    EACH_VECTOR(k, count) {
        const Spokes start = read_spokes(BUFFER(position), NULL, &corners[k], false);
        const Spokes moved = read_spokes(BUFFER(displacement), NULL, &corners[k], false);
        quads[k] = quad_motion(launch, first + k * LANES, start, moved);
    }
    EACH_VECTOR(k, count) {
        faces[2 * k] = face_motion(launch, first + k * LANES, quads[k], 0);
        faces[2 * k + 1] = face_motion(launch, first + k * LANES, quads[k], 1);
    }
    EACH_VECTOR(k, 2 * count) {
        gradients[k] = linearise(launch, QUAD_FACE(first + k / 2 * LANES, k % 2), faces[k]);
    }
    EACH_VECTOR(k, count) {
        list_pulls(launch, first + k * LANES, gradients[2 * k], gradients[2 * k + 1]);
    }
}

FUNCTION void membrane_override(Launch launch, uint32_t first, uint32_t end) {
    IN_BATCHES(linearise_quads, LINEAR_BATCH, launch, first, end)
}

#endif
