/* The sweep of one band or seam of a grid, which cpu_ref/fusion.h describes. */
#ifndef TRICOT_CPU_WIDE_SWEEP_H
#define TRICOT_CPU_WIDE_SWEEP_H

#include "core/cloth/grid_order.h"
#include "cpu_ref/wide/batches.h"

#include <string.h>

/* A place in the window is a pointer into the first of its six arrays. */
#define IN_ARRAY(place, array) (*(loose_real *)((place) + (array)*SHELF_FLOATS))

enum {
    POSITIONS = 0,
    DISPLACEMENTS = 3
};

FUNCTION float *window_row(const Sweep *sweep, uint row) {
    return sweep->window + sweep->grid->row_offsets[row % WINDOW_ROWS];
}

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

static void enter_row(const Sweep *sweep, uint index, const Dispatch *predict) {
    const Bindings bindings = bindings_of(sweep, predict);
    Launch launch = &bindings;
    float *row = window_row(sweep, index);
    const uint columns = sweep->grid->columns;
    const uint first = sweep->grid->first_slot + index * columns;
    for (uint place = 0; place < columns; place += BATCH * LANES) {
        uint items[BATCH];
        Particle particles[BATCH];
        EACH_VECTOR(k) {
            items[k] = first + place_within(place + k * LANES, columns);
            particles[k] = load_particle(items[k]);
            set_window_vector(row + (items[k] - first), POSITIONS, particles[k].position);
        }
        if (predict) {
            predict_batch(launch, items, particles);
        }
        EACH_VECTOR(k) {
            set_window_vector(row + (items[k] - first), DISPLACEMENTS, particles[k].displacement);
        }
    }
    /* Dead lanes read past the row, where another cloth may have left a NaN. */
    set_window_vector(row + columns, POSITIONS, zero3());
    set_window_vector(row + columns, DISPLACEMENTS, zero3());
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

/* Lanes past `live` pull by nothing, so that what they rewrite stays as it is. */
FUNCTION void solve_row_links(Launch launch, const Stage *stage, uint first_link, float *upper,
                              float *lower) {
    static const int32_t ramp[2 * MAX_LANES] = {-1, -1, -1, -1, -1, -1, -1, -1};
    for (const LinkVector *at = stage->vectors; at < stage->vectors + stage->vector_count;
         at += BATCH) {
        vec3 spans[BATCH];
        LinkSolution solutions[BATCH];
        EACH_VECTOR(k) {
            spans[k] = reach(window_particle(upper + at[k].a), window_particle(lower + at[k].b));
            solutions[k] = solve_link(launch, first_link + at[k].link, spans[k]);
        }
        EACH_VECTOR(k) {
            const word live = *(const loose_word *)(ramp + MAX_LANES - at[k].live);
            const LinkShares shares = link_shares(from_bits(bits_of(solutions[k].pull) & live),
                                                  load(link_share, first_link + at[k].link));
            move_in_window(upper + at[k].a, spans[k], shares.a);
            move_in_window(lower + at[k].b, spans[k], shares.b);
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
    float *upper = window_row(sweep, index);
    float *lower = window_row(sweep, index + stage->rows_down);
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
