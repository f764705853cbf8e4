/* The vector work in the sweep of a grid, which cpu_ref/fusion.h describes. */
#ifndef TRICOT_CPU_WIDE_SWEEP_H
#define TRICOT_CPU_WIDE_SWEEP_H

#include "cpu_ref/wide/batches.h"
#include "cpu_ref/wide/links.h"

#include <string.h>

#define IN_ARRAY(place, array) (*(loose_real *)((place) + (array)*SHELF_FLOATS))

enum {
    POSITIONS = 0,
    DISPLACEMENTS = 3
};

FUNCTION vec3 window_vector(const float *place, size_t array) {
    return make3(IN_ARRAY(place, array), IN_ARRAY(place, array + 1), IN_ARRAY(place, array + 2));
}

FUNCTION void set_window_vector(float *place, size_t array, vec3 v) {
    IN_ARRAY(place, array) = v.x;
    IN_ARRAY(place, array + 1) = v.y;
    IN_ARRAY(place, array + 2) = v.z;
}

FUNCTION Particle window_particle(const float *place) {
    return make_particle(window_vector(place, POSITIONS), window_vector(place, DISPLACEMENTS));
}

FUNCTION void move_in_window(float *place, vec3 span, real share) {
    set_window_vector(place, DISPLACEMENTS,
                      plus_scaled(window_vector(place, DISPLACEMENTS), span, share));
}

/* A row's last vector overlaps the one before. That is harmless, as each is only copied across. */
FUNCTION uint place_within(uint place, uint columns) {
    return place + LANES <= columns ? place : columns - LANES;
}

FUNCTION Bindings bindings_of(const Sweep *sweep, const Dispatch *dispatch) {
    return (Bindings){sweep->buffers, dispatch ? dispatch->flags : 0,
                      dispatch ? dispatch->argument : 0};
}

FUNCTION void copy_row_in(Launch launch, float *row, uint first, uint columns, bool predicts) {
    for (uint next = 0; next < columns; next += LANES) {
        const uint place = place_within(next, columns);
        Particle particle = load_particle(first + place);
        if (predicts) {
            particle = coasted(launch, first + place, particle);
        }
        if (predicts && has_flag(LAUNCH_FIRST)) {
            store3(previous, first + place, particle.position);
        }
        set_window_vector(row + place, POSITIONS, particle.position);
        set_window_vector(row + place, DISPLACEMENTS, particle.displacement);
    }
}

/* Lanes past a row's end borrow the next slots' tethers, and move only its slack. */
static void tether_rows(const Sweep *sweep, const uint *pins, const float *lengths,
                        float *const rows[BEAT_ROWS], const uint slots[BEAT_ROWS]) {
    const Bindings bindings = bindings_of(sweep, NULL);
    const size_t columns = sweep->grid->columns;
    for (size_t place = 0; place < columns; place += LANES) {
        vec3 moves[BATCH];
        EACH_VECTOR(k) {
            moves[k] = anchors_of(&bindings, pins + slots[k] + place);
        }
        EACH_VECTOR(k) {
            moves[k] = tethered(window_particle(rows[k] + place), moves[k],
                                *(const loose_real *)(lengths + slots[k] + place));
        }
        EACH_VECTOR(k) {
            set_window_vector(rows[k] + place, DISPLACEMENTS, moves[k]);
        }
    }
}

static void spread_row(const Sweep *sweep, float *row, uint first) {
    const Bindings bindings = bindings_of(sweep, NULL);
    Launch launch = &bindings;
    const uint columns = sweep->grid->columns;
    for (uint place = 0; place < columns; place += LANES) {
        const uint item = first + place;
        set_window_vector(row + place, DISPLACEMENTS,
                          with_coarse_shift(launch, item, load4(slot_weights, item),
                                            window_vector(row + place, DISPLACEMENTS)));
    }
}

/* A seam's rows are not `fresh`: the bands have predicted them. */
static void enter_rows(const Sweep *sweep, uint first, uint end, bool fresh) {
    const Bindings bindings = bindings_of(sweep, sweep->span->predict);
    Launch launch = &bindings;
    const Grid *grid = sweep->grid;
    const uint cloth = cloth_of(grid->first_slot);
    const bool predicts = fresh && sweep->span->predict && !cloth_sleeps(cloth);
    float *rows[BEAT_ROWS];
    uint slots[BEAT_ROWS];
    for (uint i = 0; i < BEAT_ROWS; i++) {
        const uint row = first + i < end ? first + i : first;
        rows[i] = window_row(sweep, row);
        slots[i] = grid->first_slot + row * grid->columns;
        if (first + i < end) {
            copy_row_in(launch, rows[i], slots[i], grid->columns, predicts);
        }
    }
    if (predicts && cloth_value(cloth, CLOTH_TETHERS) > 1) {
        tether_rows(sweep, BUFFER(far_pin), BUFFER(far_length), rows, slots);
    }
    if (predicts && cloth_value(cloth, CLOTH_TETHERS) > 0) {
        tether_rows(sweep, BUFFER(near_pin), BUFFER(near_length), rows, slots);
    }
    for (uint i = 0; i < end - first; i++) {
        if (fresh && sweep->span->spread) {
            spread_row(sweep, rows[i], slots[i]);
        }
        /* Dead lanes read past the row, where another cloth may have left a NaN. */
        set_window_vector(rows[i] + grid->columns, POSITIONS, zero3());
        set_window_vector(rows[i] + grid->columns, DISPLACEMENTS, zero3());
    }
}

static void leave_row(const Sweep *sweep, uint index, bool finished) {
    const Dispatch *contact = finished ? sweep->span->contact : NULL;
    const Dispatch *commit = finished ? sweep->span->commit : NULL;
    const Bindings for_contact = bindings_of(sweep, contact);
    const Bindings for_commit = bindings_of(sweep, commit);
    Launch launch = &for_commit;
    float *row = window_row(sweep, index);
    const uint columns = sweep->grid->columns;
    const uint first = sweep->grid->first_slot + index * columns;
    for (uint next = 0; next < columns; next += LANES) {
        const uint place = place_within(next, columns);
        Particle particle = window_particle(row + place);
        if (contact) {
            particle = contact_particle(&for_contact, first + place, particle);
        }
        if (commit) {
            particle = commit_particle(&for_commit, first + place, particle);
        }
        if (contact || commit) {
            store3(position, first + place, particle.position);
        }
        store3(displacement, first + place, particle.displacement);
    }
}

#ifndef ABREAST
#define ABREAST (LANES == 16 ? 8u : 4u)
#endif
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator takes none */
#define EACH_STRAND(k) _Pragma("GCC unroll 8") for (uint k = 0; k < ABREAST; k++)

/* Stores the first `live` lanes: the rest may be another thread's. */
FUNCTION void store_live(float *place, real values, int live) {
    if (live >= (int)LANES) {
        *(loose_real *)place = values;
    } else if (live > 0) {
        memcpy(place, &values, (size_t)live * sizeof *place);
    }
}

/* solve_link, on buffers that begin at one vector of a strand. */
FUNCTION LinkSolution solve_from(float *table, float *closure, uint flags, vec3 span) {
    void *buffers[BUFFER_COUNT];
    buffers[BUFFER_link_rest] = table + TABLE_REST * LANES;
    buffers[BUFFER_link_stiffness] = table + TABLE_STIFFNESS * LANES;
    buffers[BUFFER_link_shortest] = table + TABLE_SHORTEST * LANES;
    buffers[BUFFER_link_longest] = table + TABLE_LONGEST * LANES;
    buffers[BUFFER_link_closure] = closure;
    const Bindings bindings = {buffers, flags, 0};
    return solve_link(&bindings, 0, span);
}

/* Where the strands have got to. */
typedef struct {
    const Stage *stage;
    const Strands *strands;
    uint beat;
    uint done;
    float *window;
    float *tables;
    float *closures;
} Front;

/* With limits or closures, a table's zeros no longer keep the dead lanes still. */
FUNCTION real strand_pull(Front front, uint strand, uint flags, vec3 span) {
    float *table = front.tables + front.strands->table[strand];
    if (flags == 0) {
        return solve_from(table, NULL, 0, span).pull;
    }
    const uint length = front.strands->table[strand] ? front.stage->lengths[strand] : 0;
    float *closure = front.closures;
    if (closure && front.done < length) {
        closure += first_link_in(front.stage, front.beat, strand) + front.done;
    }
    const LinkSolution solution = solve_from(table, closure, flags, span);
    if (flags & LAUNCH_KEEP) {
        store_live(closure, solution.closed, (int)length - (int)front.done);
    }
    return choose(lane_items(front.done) < length, solution.pull, splat(0.0f));
}

FUNCTION void solve_abreast(Front front, uint first, uint flags) {
    const uint *a = front.strands->a + first;
    const uint *b = front.strands->b + first;
    const uint *tables = front.strands->table + first;
    vec3 spans[ABREAST];
    real pulls[ABREAST];
    EACH_STRAND(k) {
        spans[k] =
            reach(window_particle(front.window + a[k]), window_particle(front.window + b[k]));
    }
    EACH_STRAND(k) {
        pulls[k] = strand_pull(front, first + k, flags, spans[k]);
    }
    EACH_STRAND(k) {
        const float *share = front.tables + tables[k] + TABLE_SHARE * LANES;
        const LinkShares shares = link_shares(pulls[k], *(const loose_real *)share);
        move_in_window(front.window + a[k], spans[k], shares.a);
        move_in_window(front.window + b[k], spans[k], shares.b);
    }
}

FUNCTION void advance(Front front, uint flags) {
    const uint longest = front.stage->lengths[0];
    for (; front.done < longest; front.done += LANES) {
        _Pragma("GCC unroll 1") for (uint first = 0; first < STRANDS; first += ABREAST) {
            /* Hoisting the strands' addresses out of the loop would only spill them. */
            __asm__("" : "+r"(front.strands), "+r"(front.window), "+r"(front.tables));
            solve_abreast(front, first, flags);
        }
        front.window += LANES;
        front.tables += flags & LAUNCH_LIMITS ? LIMITED_FIELDS * LANES : PLAIN_FIELDS * LANES;
    }
}

static void solve_strands(const Sweep *sweep, const Stage *stage, const Strands *strands,
                          uint beat) {
    const uint flags = sweep->span->links->flags;
    const Front front = {
        stage, strands, beat, 0, sweep->window, stage->tables, sweep->buffers[BUFFER_link_closure]};
    if (flags & LINK_VARIANTS) {
        advance(front, flags);
    } else {
        advance(front, 0);
    }
}

#endif
