/* A software pipeline for distance constraints whose ends may lie anywhere, under Gauss-Seidel.
 *
 * Loads and stores bind here, so a link's ends stay whole elements: the span and the moves treat x,
 * y and z alike, and only the span is transposed. Each vector is read and solved before the one
 * ahead of it is written, which hides the latency of the reciprocal root. */
#ifndef TRICOT_LINKS_WIDE_PIPELINE_H
#define TRICOT_LINKS_WIDE_PIPELINE_H

#include "core/constraints/kernels/distance.h"

/* How far ahead to prefetch. Links are read once a substep, and seldom stay in the near caches. */
#define LINKS_AHEAD 192u

typedef struct {
    const real4 *positions;
    real4 *displacements;
    const uint *a;
    const uint *b;
} LinkBuffers;

/* A vector of links, in rows of elements as `transposed` takes them. */
typedef struct {
    real a[4]; /* displacements */
    real b[4];
    real spans[4];
    LinkShares shares;
} LinkRows;

#define POSITION_A(lane) ((quad *)buffers.positions)[a[lane]]
#define POSITION_B(lane) ((quad *)buffers.positions)[b[lane]]
#define DISPLACEMENT_A(lane) ((quad *)buffers.displacements)[a[lane]]
#define DISPLACEMENT_B(lane) ((quad *)buffers.displacements)[b[lane]]

/* Returns the spans. */
FUNCTION vec3 read_links(LinkBuffers buffers, uint item, LinkRows *rows) {
    const uint *a = buffers.a + item;
    const uint *b = buffers.b + item;
    __builtin_prefetch(a + LINKS_AHEAD);
    __builtin_prefetch(b + LINKS_AHEAD);
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        rows->a[i] = READ_LANES(DISPLACEMENT_A, i);
        rows->b[i] = READ_LANES(DISPLACEMENT_B, i);
        rows->spans[i] =
            (READ_LANES(POSITION_B, i) - READ_LANES(POSITION_A, i)) + (rows->b[i] - rows->a[i]);
        STAY_IN_ORDER();
    }
    return xyz(transposed(rows->spans[0], rows->spans[1], rows->spans[2], rows->spans[3]));
}

#define MOVED(rows, end, i)                                                                        \
    ((rows).end[i] + (rows).spans[i] * SHUFFLE((rows).shares.end, (rows).shares.end, i, i, i, i))
#define ALL_MOVED(rows, end)                                                                       \
    make4(MOVED(rows, end, 0), MOVED(rows, end, 1), MOVED(rows, end, 2), MOVED(rows, end, 3))

FUNCTION void move_links(LinkBuffers buffers, uint item, LinkRows rows) {
    const uint *a = buffers.a + item;
    const uint *b = buffers.b + item;
    const vec4 moved_a = ALL_MOVED(rows, a);
    const vec4 moved_b = ALL_MOVED(rows, b);
    STAY_IN_ORDER();
    WRITE_ALL(DISPLACEMENT_A, moved_a);
    STAY_IN_ORDER();
    WRITE_ALL(DISPLACEMENT_B, moved_b);
}

/* `solve` is a constant, and so is inlined. */
FUNCTION void pipeline_links(Launch launch, LinkBuffers buffers, uint first, uint end,
                             LinkShares (*solve)(Launch, uint item, vec3 span)) {
    LinkRows ahead = {0};
    for (uint item = first; item < end; item += LANES) {
        LinkRows rows;
        rows.shares = solve(launch, item, read_links(buffers, item, &rows));
        if (item > first) {
            move_links(buffers, item - LANES, ahead);
        }
        ahead = rows;
    }
    move_links(buffers, end - LANES, ahead);
}

#endif
