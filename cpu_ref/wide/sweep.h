/* The sweep of one band or seam of a grid, which cpu_ref/fusion.h describes. */
#ifndef TRICOT_CPU_WIDE_SWEEP_H
#define TRICOT_CPU_WIDE_SWEEP_H

#include "core/cloth/grid_order.h"
#include "cpu_ref/wide/batches.h"

#include <string.h>

/* A row in the window: six arrays, `pitch` apart. */
typedef struct {
    float *values;
    size_t pitch;
} Row;

FUNCTION Row window_row(const Sweep *sweep, uint row) {
    const size_t pitch = window_pitch(sweep->grid->columns);
    return (Row){sweep->window + row % WINDOW_ROWS * 6 * pitch, pitch};
}

#define IN_ROW(row, array, place) (*(loose_real *)((row).values + (array) * (row).pitch + (place)))

FUNCTION vec3 row_vector(Row row, uint array, uint place) {
    return make3(IN_ROW(row, array, place), IN_ROW(row, array + 1, place),
                 IN_ROW(row, array + 2, place));
}

FUNCTION void set_row_vector(Row row, uint array, uint place, vec3 v) {
    IN_ROW(row, array, place) = v.x;
    IN_ROW(row, array + 1, place) = v.y;
    IN_ROW(row, array + 2, place) = v.z;
}

FUNCTION Particle row_particle(Row row, uint place) {
    return make_particle(row_vector(row, 0, place), row_vector(row, 3, place));
}

/* A row's last vector overlaps the one before. That is harmless, as each is only copied across. */
FUNCTION uint place_within(uint place, uint columns) {
    return place + LANES <= columns ? place : columns - LANES;
}

FUNCTION Bindings bindings_of(const Sweep *sweep, const Dispatch *dispatch) {
    return (Bindings){sweep->buffers, dispatch ? dispatch->flags : 0,
                      dispatch ? dispatch->argument : 0};
}

static void enter_row(const Sweep *sweep, uint index, const Dispatch *predict) {
    const Bindings bindings = bindings_of(sweep, predict);
    Launch launch = &bindings;
    const Row row = window_row(sweep, index);
    const uint columns = sweep->grid->columns;
    const uint first = sweep->grid->first_slot + index * columns;
    for (uint place = 0; place < columns; place += BATCH * LANES) {
        uint items[BATCH];
        Particle particles[BATCH];
        EACH_VECTOR(k) {
            items[k] = first + place_within(place + k * LANES, columns);
            particles[k] = load_particle(items[k]);
            set_row_vector(row, 0, items[k] - first, particles[k].position);
        }
        if (predict) {
            predict_batch(launch, items, particles);
        }
        EACH_VECTOR(k) {
            set_row_vector(row, 3, items[k] - first, particles[k].displacement);
        }
    }
    /* Dead lanes read past the row, where another cloth may have left a NaN. */
    set_row_vector(row, 0, columns, zero3());
    set_row_vector(row, 3, columns, zero3());
}

static void leave_row(const Sweep *sweep, uint index, bool finished) {
    const Dispatch *contact = finished ? sweep->span->contact : NULL;
    const Dispatch *commit = finished ? sweep->span->commit : NULL;
    const Bindings for_contact = bindings_of(sweep, contact);
    const Bindings for_commit = bindings_of(sweep, commit);
    Launch launch = &for_commit;
    const Row row = window_row(sweep, index);
    const uint columns = sweep->grid->columns;
    const uint first = sweep->grid->first_slot + index * columns;
    for (uint next = 0; next < columns; next += LANES) {
        const uint place = place_within(next, columns);
        Particle particle = row_particle(row, place);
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

/* Lanes past `live` pull by nothing, so that what they rewrite stays as it is. */
FUNCTION void solve_row_links(Launch launch, const Stage *stage, uint first_link, Row upper,
                              Row lower) {
    static const int32_t ramp[2 * MAX_LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (const LinkVector *at = stage->vectors; at < stage->vectors + stage->vector_count;
         at += BATCH) {
        vec3 spans[BATCH];
        LinkSolution solutions[BATCH];
        EACH_VECTOR(k) {
            spans[k] = reach(row_particle(upper, at[k].a), row_particle(lower, at[k].b));
            solutions[k] = solve_link(launch, first_link + at[k].link, spans[k]);
        }
        EACH_VECTOR(k) {
            const word live = *(const loose_word *)(ramp + MAX_LANES - at[k].live);
            const LinkShares shares = link_shares(from_bits(bits_of(solutions[k].pull) & live),
                                                  load(link_share, first_link + at[k].link));
            set_row_vector(upper, 3, at[k].a,
                           plus_scaled(row_vector(upper, 3, at[k].a), spans[k], shares.a));
            set_row_vector(lower, 3, at[k].b,
                           plus_scaled(row_vector(lower, 3, at[k].b), spans[k], shares.b));
            if (has_flag(LAUNCH_KEEP) && at[k].live == LANES) {
                store(link_closure, first_link + at[k].link, solutions[k].closed);
            } else if (has_flag(LAUNCH_KEEP)) {
                memcpy(&fetch(link_closure, first_link + at[k].link), &solutions[k].closed,
                       at[k].live * sizeof(float));
            }
        }
    }
}

static void solve_row(const Sweep *sweep, const Stage *stage, uint index) {
    const Bindings bindings = bindings_of(sweep, sweep->span->links);
    const Bindings plain = bindings_of(sweep, NULL);
    const uint first_link =
        stage->first_link + count_with_bits(index, stage->row_bits) * stage->row_links;
    const Row upper = window_row(sweep, index);
    const Row lower = window_row(sweep, index + stage->rows_down);
    if (bindings.flags & LINK_VARIANTS) {
        solve_row_links(&bindings, stage, first_link, upper, lower);
    } else {
        solve_row_links(&plain, stage, first_link, upper, lower);
    }
}

/* Whether a band, and not a seam, does what touches these rows after colours that reach `lag` rows.
 */
FUNCTION bool clear_of_cuts(const Sweep *sweep, int top, int bottom, int lag) {
    const int first = (int)sweep->first_row;
    const int end = (int)sweep->end_row;
    const int rows = (int)sweep->grid->rows;
    if (first == end) {
        return top >= first + lag || bottom < first - lag;
    }
    return top >= (first > 0 ? first + lag : 0) && bottom < (end < rows ? end - lag : rows);
}

/* Each colour takes the row that it may, now that `newest` has entered the window. */
static void solve_colours(const Sweep *sweep, int newest) {
    const Span *span = sweep->span;
    const Grid *grid = sweep->grid;
    const bool seam = sweep->first_row == sweep->end_row;
    int lag = 0;
    for (const Stage *stage = grid->stages; stage < grid->stages + grid->stage_count; stage++) {
        if (stage->first_link >= span->links->first && stage->first_link < span->end_link) {
            const int bottom = newest - lag;
            const int top = bottom - (int)stage->rows_down;
            if (top >= 0 && stage->row_bits >> (top & 3) & 1 &&
                clear_of_cuts(sweep, top, bottom, lag) != seam) {
                solve_row(sweep, stage, (uint)top);
            }
            lag += (int)stage->rows_down;
        }
    }
}

static void sweep_grid(const Sweep *sweep) {
    const Span *span = sweep->span;
    const Bindings bindings = bindings_of(sweep, NULL);
    Launch launch = &bindings;
    const bool asleep = cloth_sleeps(cloth_of(sweep->grid->first_slot));
    if (asleep && span->predict && span->commit) {
        return; /* The commit would throw the whole substep away. */
    }
    const bool seam = sweep->first_row == sweep->end_row;
    const int first = (int)sweep->first_row - (seam ? MAX_LAG : 0);
    const int end = (int)sweep->end_row + (seam ? MAX_LAG : 0);
    for (int newest = first; newest < end + MAX_LAG; newest++) {
        if (newest < end) {
            enter_row(sweep, (uint)newest, seam || asleep ? NULL : span->predict);
        }
        solve_colours(sweep, newest);
        const int oldest = newest - MAX_LAG;
        if (oldest >= first) {
            leave_row(sweep, (uint)oldest, seam || clear_of_cuts(sweep, oldest, oldest, MAX_LAG));
        }
    }
}

#endif
