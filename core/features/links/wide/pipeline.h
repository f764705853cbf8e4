/* A software pipeline for distance constraints whose ends may lie anywhere, under Gauss-Seidel.
 *
 * Loads and stores bind here. So a link's ends stay whole elements, since the span and the moves
 * treat x, y and z alike, and one load fetches the slots of two links. Each turn of the loop does
 * another stage for each of four vectors, which hides the latency of all. */
#ifndef TRICOT_LINKS_WIDE_PIPELINE_H
#define TRICOT_LINKS_WIDE_PIPELINE_H

#include "core/constraints/kernels/distance.h"

typedef struct {
    const real4 *positions;
    real4 *displacements;
    const uint *a;
    const uint *b;
} LinkBuffers;

/* A vector's spans, in rows of elements as `transposed` takes them. */
typedef struct {
    real rows[4];
} Spans;

/* The places of one end in rows `row` and `row + 1`, in the units of Places. */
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

FUNCTION real read_row(const real4 *elements, EndPlaces places, uint row) {
    return READ_LANES(END, row);
}

FUNCTION void add_to_row(real4 *elements, EndPlaces places, uint row, real move) {
    const real moved = read_row(elements, places, row) + move;
    WRITE_LANES(END, row, moved);
}

/* Returns their squares. */
FUNCTION real read_spans(LinkBuffers buffers, size_t item, Spans *spans) {
    real rows[4];
    _Pragma("GCC unroll 2") for (uint pair = 0; pair < 4; pair += 2) {
        const EndPlaces a = end_places(buffers.a + item, pair);
        const EndPlaces b = end_places(buffers.b + item, pair);
        _Pragma("GCC unroll 2") for (uint i = 0; i < 2; i++) {
            spans->rows[pair + i] = rows[pair + i] =
                (read_row(buffers.positions, b, i) - read_row(buffers.positions, a, i)) +
                (read_row(buffers.displacements, b, i) - read_row(buffers.displacements, a, i));
            STAY_IN_ORDER();
        }
    }
    return squared(xyz(transposed(rows[0], rows[1], rows[2], rows[3])));
}

#define MOVE(row) (spans->rows[row] * SHUFFLE(shares, shares, row, row, row, row))

FUNCTION void move_ends(real4 *displacements, const uint *slots, const Spans *spans, real shares) {
    const EndPlaces low = end_places(slots, 0);
    add_to_row(displacements, low, 0, MOVE(0));
    add_to_row(displacements, low, 1, MOVE(1));
    STAY_IN_ORDER();
    const EndPlaces high = end_places(slots, 2);
    add_to_row(displacements, high, 0, MOVE(2));
    add_to_row(displacements, high, 1, MOVE(3));
    STAY_IN_ORDER();
}

/* Keeps the compiler from merging the stages, whose values would not fit in the registers. */
#define NEXT_STAGE() __asm__ volatile("" ::: "memory")

/* `solve` is a constant, and so is inlined. */
FUNCTION void pipeline_links(Launch launch, LinkBuffers buffers, uint first, uint end,
                             LinkShares (*solve)(Launch, uint item, LinkLength span)) {
    const size_t count = (end - first) / LANES;
    Spans spans[4];
    real square = {0};
    LinkLength length = {0};
    LinkShares shares = {0};
    for (size_t turn = 0; turn < count + 3; turn++) {
        const size_t item = first + turn * LANES;
        if (turn >= 3) {
            const Spans *oldest = &spans[(turn - 3) % 4];
            move_ends(buffers.displacements, buffers.a + item - 3 * LANES, oldest, shares.a);
            move_ends(buffers.displacements, buffers.b + item - 3 * LANES, oldest, shares.b);
        }
        NEXT_STAGE();
        if (turn >= 2 && turn < count + 2) {
            shares = solve(launch, (uint)item - 2 * LANES, length);
        }
        length = length_from_square(square);
        NEXT_STAGE();
        if (turn < count) {
            square = read_spans(buffers, item, &spans[turn % 4]);
        }
        NEXT_STAGE();
    }
}

#endif
