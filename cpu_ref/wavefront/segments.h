/* Solves the segments of one colour in one wave, several abreast. Each wide set compiles it. */
#include "core/features/links/wide/links.h"
#include "cpu_ref/wavefront/window.h"

#include <string.h>

SegmentKernel IN_SET(solve_segments);

#define ABREAST (LANES == 16 ? 8u : 4u)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator takes none */
#define EACH_SEGMENT(k) _Pragma("GCC unroll 8") for (uint k = 0; k < ABREAST; k++)

FUNCTION void move_in_window(float *place, vec3 span, real share) {
    set_window_vector(place, DISPLACEMENTS,
                      plus_scaled(window_vector(place, DISPLACEMENTS), span, share));
}

/* Stores the first `live` lanes: the rest may be another thread's. */
FUNCTION void store_live(float *place, real values, int live) {
    if (live >= (int)LANES) {
        *(loose_real *)place = values;
    } else if (live > 0) {
        memcpy(place, &values, (size_t)live * sizeof *place);
    }
}

/* solve_link, on buffers that begin at one vector of a segment. */
FUNCTION LinkSolution solve_from(float *table, float *multiplier, uint flags, vec3 span) {
    void *buffers[BUFFER_COUNT];
    buffers[BUFFER_link_rest] = table + TABLE_REST * LANES;
    buffers[BUFFER_link_stiffness] = table + TABLE_STIFFNESS * LANES;
    buffers[BUFFER_link_shortest] = table + TABLE_SHORTEST * LANES;
    buffers[BUFFER_link_longest] = table + TABLE_LONGEST * LANES;
    buffers[BUFFER_link_multiplier] = multiplier;
    /* Never read: the links of a grid have no caps. */
    buffers[BUFFER_link_most_push] = buffers[BUFFER_link_most_pull] = table;
    const Bindings bindings = {.buffers = buffers, .flags = flags & LINK_VARIANTS};
    return solve_link(&bindings, 0, link_length(span));
}

/* One colour's work in a wave. */
typedef struct {
    const Colour *colour;
    const Segments *segments;
    uint wave;
    float *window;
    float *multipliers;
} Front;

/* With limits or multipliers, a table's zeros no longer keep the dead lanes still. */
FUNCTION real segment_pull(Front front, uint segment, uint done, float *table, uint flags,
                           vec3 span) {
    if (flags == 0) {
        return solve_from(table, NULL, 0, span).pull;
    }
    const uint length = front.segments->table[segment] ? front.colour->lengths[segment] : 0;
    float *multiplier = front.multipliers;
    if (flags & (LAUNCH_RECALL | LAUNCH_KEEP) && done < length) {
        multiplier += first_link_in(front.colour, front.wave, segment) + done;
    }
    const LinkSolution solution = solve_from(table, multiplier, flags, span);
    if (flags & LAUNCH_KEEP) {
        store_live(multiplier, solution.multiplier, (int)length - (int)done);
    }
    return choose(lane_items(done) < length, solution.pull, splat(0.0f));
}

/* Goes along the segments from `first` on. */
FUNCTION void solve_abreast(Front front, uint first, uint flags) {
    float *a[ABREAST];
    float *b[ABREAST];
    float *tables[ABREAST];
    EACH_SEGMENT(k) {
        a[k] = front.window + front.segments->a[first + k];
        b[k] = front.window + front.segments->b[first + k];
        tables[k] = front.colour->tables + front.segments->table[first + k];
    }
    const size_t fields = flags & LAUNCH_LIMITS ? LIMITED_FIELDS : PLAIN_FIELDS;
    const size_t longest = front.colour->lengths[0];
    for (size_t done = 0; done < longest; done += LANES) {
        /* With an index of their own, each of the addresses would take a register. */
        __asm__("" : "+r"(done));
        vec3 spans[ABREAST];
        real pulls[ABREAST];
        EACH_SEGMENT(k) {
            spans[k] = span_of(window_particle(a[k] + done), window_particle(b[k] + done));
        }
        EACH_SEGMENT(k) {
            pulls[k] = segment_pull(front, first + k, (uint)done, tables[k] + done * fields, flags,
                                    spans[k]);
        }
        EACH_SEGMENT(k) {
            const float *share = tables[k] + done * fields + TABLE_SHARE * LANES;
            const LinkShares shares = link_shares(pulls[k], *(const loose_real *)share);
            move_in_window(a[k] + done, spans[k], shares.a);
            move_in_window(b[k] + done, spans[k], shares.b);
        }
    }
}

FUNCTION void advance(Front front, uint flags) {
    _Pragma("GCC unroll 1") for (uint first = 0; first < SEGMENTS; first += ABREAST) {
        solve_abreast(front, first, flags);
    }
}

void IN_SET(solve_segments)(const Tile *tile, const Colour *colour, const Segments *segments,
                            uint wave) {
    const uint flags = tile->span->at[AT_LINKS]->flags;
    const Front front = {colour, segments, wave, tile->window,
                         tile->buffers[BUFFER_link_multiplier]};
    if (flags & LINK_VARIANTS) {
        advance(front, flags);
    } else {
        advance(front, 0);
    }
}
