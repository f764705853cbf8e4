/* Reaches the four corners of a vector of constraints, for loops that run in stages.
 *
 * Differences and sums treat x, y and z alike, so they are taken of elements as they lie in memory,
 * and only the other operand or the result is transposed. */
#ifndef TRICOT_CPU_WIDE_CORNERS_H
#define TRICOT_CPU_WIDE_CORNERS_H

#include "core/lang/spokes.h"

/* Runs a stage for the `count` vectors of a batch. A short loop for each stage lets the processor
 * overlap one vector's work with the next one's. */
#define EACH_VECTOR(k, count) for (uint k = 0; k < (count); k++)

/* Calls `batch(launch, first, count)` for up to `most` vectors at a time. */
#define IN_BATCHES(batch, most, launch, first, end)                                                \
    for (uint item = (first); item < (end); item += (most)*LANES) {                                \
        const uint left = ((end)-item) / LANES;                                                    \
        batch(launch, item, left < (most) ? left : (most));                                        \
    }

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

#define AT_CORNER(lane) PLACED(elements, *at, 4 * (lane) + corner)

/* Row `row` of one corner's elements, as `transposed` takes them. */
FUNCTION real corner_row(const real4 *elements, const CornerPlaces *at, uint corner, uint row) {
    return READ_LANES(AT_CORNER, row);
}

FUNCTION vec3 from_rows(const real rows[4]) {
    return first_three(transposed(rows[0], rows[1], rows[2], rows[3]));
}

/* As gather_spokes. Unless `added` is NULL, its spokes are added to those of `elements`. */
FUNCTION Spokes read_spokes(const real4 *elements, const real4 *added, const CornerPlaces *at,
                            bool adds) {
    real rows[3][4];
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const real start = corner_row(elements, at, 0, i);
        const real added_start = adds ? corner_row(added, at, 0, i) : start;
        _Pragma("GCC unroll 3") for (uint spoke = 0; spoke < 3; spoke++) {
            rows[spoke][i] = corner_row(elements, at, spoke + 1, i) - start;
            if (adds) {
                rows[spoke][i] += corner_row(added, at, spoke + 1, i) - added_start;
            }
        }
        STAY_IN_ORDER();
    }
    return (Spokes){from_rows(rows[0]), from_rows(rows[1]), from_rows(rows[2])};
}

/* Adds to one corner's elements, of which no two may be the same. */
FUNCTION void add_at_corner(real4 *elements, const CornerPlaces *at, uint corner, vec3 amount) {
    const vec4 turned = transposed(amount.x, amount.y, amount.z, splat(0.0f));
    const vec4 sums = make4(corner_row(elements, at, corner, 0) + turned.x,
                            corner_row(elements, at, corner, 1) + turned.y,
                            corner_row(elements, at, corner, 2) + turned.z,
                            corner_row(elements, at, corner, 3) + turned.w);
    WRITE_ALL(AT_CORNER, sums);
    STAY_IN_ORDER();
}

#endif
