/* Edges and gradients treat x, y and z alike, so corners are subtracted and summed as they lie in
 * memory, and only the results are transposed. Faces come in batches, and each stage is a short
 * loop of its own, so that the processor overlaps one vector's work with the next one's. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_PULLS_H

#include "core/features/membrane/kernels/membrane_pulls.h"

#define BATCH 8u /* vectors */

/* A vector's corners in units of the 8 bytes that an address can scale by, as Places are. */
typedef struct {
    uint halves[4 * LANES];
} CornerPlaces;

FUNCTION void set_corner_places(CornerPlaces *places, const uint4 *corners) {
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const word some = ((const loose_word *)corners)[i];
        ((loose_word *)places->halves)[i] = some + some;
    }
    __asm__("" : "+m"(*places));
}

#define AT_A(lane) PLACED(elements, *at, 4 * (lane))
#define AT_B(lane) PLACED(elements, *at, 4 * (lane) + 1)
#define AT_C(lane) PLACED(elements, *at, 4 * (lane) + 2)

FUNCTION CornerPair read_edges(const real4 *elements, const CornerPlaces *at) {
    real to_b[4];
    real to_c[4];
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const real start = READ_LANES(AT_A, i);
        to_b[i] = READ_LANES(AT_B, i) - start;
        to_c[i] = READ_LANES(AT_C, i) - start;
        STAY_IN_ORDER();
    }
    return (CornerPair){first_three(transposed(to_b[0], to_b[1], to_b[2], to_b[3])),
                        first_three(transposed(to_c[0], to_c[1], to_c[2], to_c[3]))};
}

FUNCTION void write_pulls(real4 *elements, const CornerPlaces *at, CornerPair gradients) {
    const real zero = splat(0.0f);
    const vec4 b = transposed(gradients.b.x, gradients.b.y, gradients.b.z, zero);
    const vec4 c = transposed(gradients.c.x, gradients.c.y, gradients.c.z, zero);
    const vec4 a = {zero - b.x - c.x, zero - b.y - c.y, zero - b.z - c.z, zero - b.w - c.w};
    WRITE_ALL(AT_A, a);
    WRITE_ALL(AT_B, b);
    WRITE_ALL(AT_C, c);
}

FUNCTION void pull_batch(Launch launch, uint first, uint count) {
    CornerPlaces corners[BATCH];
    CornerPlaces places[BATCH];
    CornerPair pairs[BATCH];
    for (uint k = 0; k < count; k++) {
        set_corner_places(&corners[k], &fetch(face_corners, first + k * LANES));
        set_corner_places(&places[k], &fetch(face_pulls, first + k * LANES));
    }
    for (uint k = 0; k < count; k++) {
        pairs[k] = read_edges(BUFFER(inner_shift), &corners[k]);
    }
    for (uint k = 0; k < count; k++) {
        pairs[k] = linear_gradients(launch, first + k * LANES, pairs[k]);
    }
    for (uint k = 0; k < count; k++) {
        write_pulls(BUFFER(pulls), &places[k], pairs[k]);
    }
}

FUNCTION void membrane_pulls_override(Launch launch, uint32_t first, uint32_t end) {
    for (uint item = first; item < end; item += BATCH * LANES) {
        const uint left = (end - item) / LANES;
        pull_batch(launch, item, left < BATCH ? left : BATCH);
    }
}

#endif
