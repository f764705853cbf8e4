/* Finds the added pulls of batches of quads, stage by stage. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H

#include "core/features/membrane/kernels/membrane_pulls.h"
#include "core/features/membrane/wide/list_pulls.h"

#define PULL_BATCH 8u /* vectors */

/* As added_gradients. */
FUNCTION CornerPair pull_face(Launch launch, uint face, CornerPair shift, uint coupled) {
    const Threads change = threads_of(face_frame_of(launch, face), shift);
    const vec3 tensions = added_tensions(launch, face, change, coupled);
    READ_AFRESH();
    const Threads stress = added_stress(launch, face, change, tensions);
    READ_AFRESH();
    return gradients_of(face_frame_of(launch, face), stress);
}

FUNCTION void pull_quads(Launch launch, uint first, uint count, uint coupled) {
    CornerPlaces corners[PULL_BATCH];
    Spokes shifts[PULL_BATCH];
    EACH_VECTOR(k, count) {
        set_corner_places(&corners[k], &fetch(quad_corners, first + k * LANES));
    }
    EACH_VECTOR(k, count) {
        shifts[k] = read_spokes(BUFFER(inner_shift), &corners[k]);
    }
    EACH_VECTOR(k, count) {
        const uint item = first + k * LANES;
        const CornerPair one =
            pull_face(launch, QUAD_FACE(item, 0), edges_of(shifts[k], 0), coupled);
        READ_AFRESH();
        const CornerPair other =
            pull_face(launch, QUAD_FACE(item, 1), edges_of(shifts[k], 1), coupled);
        write_pulls(launch, item, one, other);
    }
}

FUNCTION void membrane_pulls_override(Launch launch, uint32_t first, uint32_t end) {
    const uint coupled = is_coupled(launch);
    for (uint item = first; item < end; item += PULL_BATCH * LANES) {
        pull_quads(launch, item, batch_size(item, end, PULL_BATCH), coupled);
    }
}

#endif
