/* Faces in batches. Each stage is a short loop of its own, so that the processor overlaps the long
 * chains of one vector with the next one's. Edges and gradients treat x, y and z alike, so corners
 * are subtracted and summed as they lie in memory, and only the results are transposed. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_H

#include "core/features/membrane/kernels/membrane.h"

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

#define POSITION_A(lane) PLACED(positions, *at, 4 * (lane))
#define POSITION_B(lane) PLACED(positions, *at, 4 * (lane) + 1)
#define POSITION_C(lane) PLACED(positions, *at, 4 * (lane) + 2)
#define MOVED_A(lane) PLACED(moves, *at, 4 * (lane))
#define MOVED_B(lane) PLACED(moves, *at, 4 * (lane) + 1)
#define MOVED_C(lane) PLACED(moves, *at, 4 * (lane) + 2)

FUNCTION CornerPair read_edges(const real4 *positions, const real4 *moves, const CornerPlaces *at) {
    real to_b[4];
    real to_c[4];
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const real start = READ_LANES(POSITION_A, i);
        const real moved = READ_LANES(MOVED_A, i);
        to_b[i] = (READ_LANES(POSITION_B, i) - start) + (READ_LANES(MOVED_B, i) - moved);
        to_c[i] = (READ_LANES(POSITION_C, i) - start) + (READ_LANES(MOVED_C, i) - moved);
        STAY_IN_ORDER();
    }
    return (CornerPair){first_three(transposed(to_b[0], to_b[1], to_b[2], to_b[3])),
                        first_three(transposed(to_c[0], to_c[1], to_c[2], to_c[3]))};
}

#define PULL_A(lane) PLACED(all, *at, 4 * (lane))
#define PULL_B(lane) PLACED(all, *at, 4 * (lane) + 1)
#define PULL_C(lane) PLACED(all, *at, 4 * (lane) + 2)

FUNCTION void write_pulls(real4 *all, const CornerPlaces *at, CornerPair gradients) {
    const real zero = splat(0.0f);
    const vec4 b = transposed(gradients.b.x, gradients.b.y, gradients.b.z, zero);
    const vec4 c = transposed(gradients.c.x, gradients.c.y, gradients.c.z, zero);
    const vec4 a = {zero - b.x - c.x, zero - b.y - c.y, zero - b.z - c.z, zero - b.w - c.w};
    WRITE_ALL(PULL_A, a);
    WRITE_ALL(PULL_B, b);
    WRITE_ALL(PULL_C, c);
}

FUNCTION void solve_batch(Launch launch, uint first, uint count) {
    FaceFrame frames[BATCH];
    Threads threads[BATCH];
    Stretch stretches[BATCH];
    Components stresses[BATCH];
    CornerPlaces places[BATCH];
    for (uint k = 0; k < count; k++) {
        set_corner_places(&places[k], &fetch(face_corners, first + k * LANES));
    }
    for (uint k = 0, item = first; k < count; k++, item += LANES) {
        const CornerPair edges =
            read_edges(BUFFER(position), BUFFER(inner_displacement), &places[k]);
        frames[k] = as_face_frame(load4(face_frame, item));
        threads[k] = threads_of(frames[k], edges.b, edges.c);
    }
    for (uint k = 0; k < count; k++) {
        stretches[k] = stretch_of(threads[k]);
    }
    for (uint k = 0, item = first; k < count; k++, item += LANES) {
        stresses[k] = stress_of(launch, item, stretches[k], stretches[k].strain);
        set_corner_places(&places[k], &fetch(face_pulls, item));
    }
    for (uint k = 0; k < count; k++) {
        write_pulls(BUFFER(pulls), &places[k], gradients_of(frames[k], threads[k], stresses[k]));
    }
}

FUNCTION void membrane_override(Launch launch, uint32_t first, uint32_t end) {
    if (has_flag(LAUNCH_DAMPED)) {
        for (uint item = first; item < end; item += LANES) {
            membrane_kernel(launch, item);
        }
        return;
    }
    for (uint item = first; item < end; item += BATCH * LANES) {
        const uint left = (end - item) / LANES;
        solve_batch(launch, item, left < BATCH ? left : BATCH);
    }
}

#endif
