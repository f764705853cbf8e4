/* Links whose ends may lie anywhere, under Gauss-Seidel.
 *
 * Loads and stores bind here, so a link's ends stay whole elements: `reach` and the moves treat x,
 * y and z alike, and only the span is transposed. Each vector is read and solved before the one
 * ahead of it is written, which hides the latency of the reciprocal root. */
#ifndef TRICOT_CPU_WIDE_LINKS_H
#define TRICOT_CPU_WIDE_LINKS_H

#define LINK_VARIANTS (LAUNCH_LIMITS | LAUNCH_RECALL | LAUNCH_KEEP)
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

FUNCTION LinkShares solve_shares(Launch launch, uint item, vec3 span, bool coarse) {
    if (coarse) {
        return coarse_link_shares(launch, item, span);
    }
    const LinkSolution solution = solve_link(launch, item, span);
    if (has_flag(LAUNCH_KEEP)) {
        store(link_closure, item, solution.closed);
    }
    return link_shares(solution.pull, load(link_share, item));
}

/* The buffers of links are read once a substep, and seldom stay in the near caches. */
FUNCTION void prefetch_links(Launch launch, LinkBuffers buffers, uint item, bool coarse) {
    __builtin_prefetch(buffers.a + item);
    __builtin_prefetch(buffers.b + item);
    if (!coarse) {
        __builtin_prefetch(&fetch(link_rest, item));
        __builtin_prefetch(&fetch(link_stiffness, item));
        __builtin_prefetch(&fetch(link_share, item));
    }
}

FUNCTION void stagger(Launch launch, LinkBuffers buffers, uint first, uint end, bool coarse) {
    LinkRows ahead = {0};
    for (uint item = first; item < end; item += LANES) {
        LinkRows rows;
        prefetch_links(launch, buffers, item + LINKS_AHEAD, coarse);
        rows.shares = solve_shares(launch, item, read_links(buffers, item, &rows), coarse);
        if (item > first) {
            move_links(buffers, item - LANES, ahead);
        }
        ahead = rows;
    }
    move_links(buffers, end - LANES, ahead);
}

static void staggered_links(const Bindings *bindings, uint32_t first, uint32_t end) {
    const Bindings local = *bindings;
    const Bindings plain = {bindings->buffers, 0, 0};
    Launch launch = &local;
    const LinkBuffers buffers = {BUFFER(position), BUFFER(displacement), BUFFER(link_a),
                                 BUFFER(link_b)};
    if (has_flag(LAUNCH_JACOBI)) {
        links_range(bindings, first, end);
    } else if (has_flag(LINK_VARIANTS)) {
        stagger(&local, buffers, first, end, false);
    } else {
        stagger(&plain, buffers, first, end, false);
    }
}

static void staggered_coarse_links(const Bindings *bindings, uint32_t first, uint32_t end) {
    const Bindings local = *bindings;
    Launch launch = &local;
    const LinkBuffers buffers = {BUFFER(node_start), BUFFER(node_shift), BUFFER(coarse_a),
                                 BUFFER(coarse_b)};
    stagger(launch, buffers, first, end, true);
}

#endif
