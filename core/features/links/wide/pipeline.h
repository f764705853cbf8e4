/* A software pipeline for distance constraints whose ends may lie anywhere, under Gauss-Seidel.
 *
 * Loads and stores bind here. So a link's ends stay whole elements, since the span and the moves
 * treat x, y and z alike. Each turn of the loop does another stage for each of five vectors, which
 * hides the latency of all. */
#ifndef TRICOT_LINKS_WIDE_PIPELINE_H
#define TRICOT_LINKS_WIDE_PIPELINE_H

#include "core/constraints/kernels/distance.h"

#include <stddef.h>

typedef struct {
    const real4 *positions;
    real4 *displacements;
    const uint *a;
    const uint *b;
} LinkBuffers;

/* A vector of links, in rows of elements as `transposed` takes them. */
typedef struct {
    real spans[4];
    real a[4]; /* displacements */
    real b[4];
} LinkRows;

#ifdef __AVX512F__
/* The slots of one end in rows `row` and `row + 1`. Each lane loads its own, since the pairs that
 * narrower vectors load would not fit in the registers. */
typedef const uint *EndPlaces;

FUNCTION EndPlaces end_places(const uint *slots, uint row) {
    return slots + row;
}

#define END(lane) ((quad *)elements)[places[lane]]
#else
/* The places of one end in rows `row` and `row + 1`, in the units of Places. One load fetches
 * those of two links. */
typedef struct {
    uint64_t pairs[LANES / 4];
} EndPlaces;

FUNCTION EndPlaces end_places(const uint *slots, uint row) {
    EndPlaces places;
    _Pragma("GCC unroll 4") for (uint i = 0; i < LANES / 4; i++) {
        __builtin_memcpy(&places.pairs[i], slots + row + 4 * i, sizeof places.pairs[i]);
        places.pairs[i] *= 2;
    }
    return places;
}

/* `lane` is counted from the pair's first row. */
#define END(lane)                                                                                  \
    (*(quad *)((uint64_t *)elements + (uint)(places.pairs[(lane) / 4] >> ((lane) % 4 * 32))))
#endif

FUNCTION real read_row(const real4 *elements, EndPlaces places, uint row) {
    return READ_LANES(END, row);
}

/* Returns the squares of their lengths. */
FUNCTION real read_links(LinkBuffers buffers, size_t item, LinkRows *rows) {
    real spans[4];
    _Pragma("GCC unroll 2") for (uint pair = 0; pair < 4; pair += 2) {
        const EndPlaces a = end_places(buffers.a + item, pair);
        const EndPlaces b = end_places(buffers.b + item, pair);
        _Pragma("GCC unroll 2") for (uint i = 0, row = pair; i < 2; i++, row++) {
            const real moved_a = rows->a[row] = read_row(buffers.displacements, a, i);
            const real moved_b = rows->b[row] = read_row(buffers.displacements, b, i);
            rows->spans[row] = spans[row] =
                (read_row(buffers.positions, b, i) - read_row(buffers.positions, a, i)) +
                (moved_b - moved_a);
            STAY_IN_ORDER();
        }
    }
    return squared(xyz(transposed(spans[0], spans[1], spans[2], spans[3])));
}

FUNCTION void write_rows(real4 *elements, EndPlaces places, real first, real second) {
    WRITE_LANES(END, 0, first);
    WRITE_LANES(END, 1, second);
    STAY_IN_ORDER();
}

#define MOVED(row) (ends[row] + spans[row] * SHUFFLE(shares, shares, row, row, row, row))

FUNCTION void move_ends(real4 *displacements, const uint *slots, const real *ends,
                        const real *spans, real shares) {
    write_rows(displacements, end_places(slots, 0), MOVED(0), MOVED(1));
    write_rows(displacements, end_places(slots, 2), MOVED(2), MOVED(3));
}

/* Keeps the compiler from merging the stages, whose values would not fit in the registers. */
#define NEXT_STAGE() __asm__ volatile("" ::: "memory")

/* `solve` is a constant, and so is inlined. */
FUNCTION void pipeline_links(Launch launch, LinkBuffers buffers, uint first, uint end,
                             LinkShares (*solve)(Launch, uint item, LinkLength span)) {
    const size_t count = (end - first) / LANES;
    LinkRows rows[4]; /* the oldest is done with just before the newest takes its place */
    real square = {0};
    LinkLength begun = {0};
    LinkLength length = {0};
    LinkShares shares = {0};
    for (size_t turn = 0; turn < count + 4; turn++) {
        const size_t item = first + turn * LANES;
        if (turn >= 4) {
            const LinkRows *oldest = &rows[turn % 4];
            const size_t done = item - 4 * LANES;
            move_ends(buffers.displacements, buffers.a + done, oldest->a, oldest->spans, shares.a);
            move_ends(buffers.displacements, buffers.b + done, oldest->b, oldest->spans, shares.b);
        }
        NEXT_STAGE();
        if (turn >= 3 && turn < count + 3) {
            shares = solve(launch, (uint)item - 3 * LANES, length);
        }
        length = finish_length(begun);
        begun = begin_length(square);
        NEXT_STAGE();
        if (turn < count) {
            square = read_links(buffers, item, &rows[turn % 4]);
        }
        NEXT_STAGE();
    }
}

#endif
