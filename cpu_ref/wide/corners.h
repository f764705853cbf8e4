/* Reaches the four corners of a vector of constraints, for loops that run in stages.
 *
 * Differences and sums treat x, y and z alike, so they are taken of elements as they lie in memory,
 * and only the other operand or the result is transposed. */
#ifndef TRICOT_CPU_WIDE_CORNERS_H
#define TRICOT_CPU_WIDE_CORNERS_H

#include "core/lang/spokes.h"

/* Runs a stage for the `count` vectors of a batch. A short loop for each stage lets the processor
 * overlap one vector's work with the next one's. */
#define EACH_VECTOR(k, count) for (uint k = 0; (k) < (count); (k)++)

/* Makes the compiler read memory again from here on, where it would keep values in registers that
 * it lacks, and spill them. */
#define READ_AFRESH() __asm__ volatile("" ::: "memory")

FUNCTION void prefetch_run(const void *start, uint bytes) {
    _Pragma("GCC unroll 32") for (uint i = 0; i < bytes; i += 64) {
        __builtin_prefetch((const char *)start + i);
    }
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

FUNCTION void to_rows(vec3 v, real rows[4]) {
    const vec4 turned = transposed(v.x, v.y, v.z, splat(0.0f));
    rows[0] = turned.x;
    rows[1] = turned.y;
    rows[2] = turned.z;
    rows[3] = turned.w;
}

/* As gather_spokes. */
FUNCTION Spokes read_spokes(const real4 *elements, const CornerPlaces *at) {
    real rows[3][4];
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const real start = corner_row(elements, at, 0, i);
        _Pragma("GCC unroll 3") for (uint spoke = 0; spoke < 3; spoke++) {
            rows[spoke][i] = corner_row(elements, at, spoke + 1, i) - start;
        }
        STAY_IN_ORDER();
    }
    return (Spokes){from_rows(rows[0]), from_rows(rows[1]), from_rows(rows[2])};
}

/* The spokes between predicted positions, summed as span_of does. */
FUNCTION Spokes read_spans(const real4 *positions, const real4 *moves, const CornerPlaces *at) {
    real rows[3][4];
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        const real start = corner_row(positions, at, 0, i);
        const real moved = corner_row(moves, at, 0, i);
        _Pragma("GCC unroll 3") for (uint spoke = 0; spoke < 3; spoke++) {
            rows[spoke][i] = (corner_row(positions, at, spoke + 1, i) - start) +
                             (corner_row(moves, at, spoke + 1, i) - moved);
        }
        STAY_IN_ORDER();
    }
    return (Spokes){from_rows(rows[0]), from_rows(rows[1]), from_rows(rows[2])};
}

/* Adds to one corner's elements. No two lanes may have the same. */
FUNCTION void add_at_corner(real4 *elements, const CornerPlaces *at, uint corner, vec3 amount) {
    real rows[4];
    to_rows(amount, rows);
    const vec4 sums = make4(corner_row(elements, at, corner, 0) + rows[0],
                            corner_row(elements, at, corner, 1) + rows[1],
                            corner_row(elements, at, corner, 2) + rows[2],
                            corner_row(elements, at, corner, 3) + rows[3]);
    WRITE_ALL(AT_CORNER, sums);
    STAY_IN_ORDER();
}

#endif
