/* Takes rows into and out of a tile's window, through the passes that work on single particles.
 * Each wide set compiles it. */
#include "core/features/colliders/kernels/contact.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/particles/kernels/commit.h"
#include "core/features/particles/wide/predict.h"
#include "cpu_ref/wavefront/window.h"

FUNCTION float *window_row(const Tile *tile, uint row) {
    return tile->window + tile->grid->row_offsets[row % WINDOW_ROWS];
}

/* A row's last vector overlaps the one before. That is harmless, as each is only copied across. */
FUNCTION uint place_within(uint place, uint columns) {
    return place + LANES <= columns ? place : columns - LANES;
}

FUNCTION Bindings bindings_of(const Tile *tile, const Dispatch *dispatch) {
    return (Bindings){tile->buffers, dispatch ? dispatch->flags : 0,
                      dispatch ? dispatch->argument : 0, 0, NULL};
}

typedef struct {
    uint row;
    uint place;
    uint first_slot; /* the row's */
    float *window;
} Cursor;

/* Moves to the next vector in the rows before `end`. At the last it stays, and returns false. */
FUNCTION bool advance(const Tile *tile, uint columns, uint end, Cursor *at) {
    if (at->place + LANES < columns) {
        at->place = place_within(at->place + LANES, columns);
    } else if (at->row + 1 < end) {
        *at = (Cursor){at->row + 1, 0, at->first_slot + columns, window_row(tile, at->row + 1)};
    } else {
        return false;
    }
    return true;
}

/* Vectors come in the order of their slots, which suits the prefetcher. A batch that is short
 * repeats its last. A wedge's rows have been predicted by the bands. */
static void enter_rows(const Tile *tile, uint first, uint end) {
    const Dispatch *predict = is_wedge(tile) ? NULL : tile->span->at[AT_PREDICT];
    const bool prolongs = !is_wedge(tile) && tile->span->at[AT_PROLONG];
    const Bindings bindings = bindings_of(tile, predict);
    Launch launch = &bindings;
    const uint columns = tile->grid->columns;
    const uint cloth = cloth_of(tile->grid->first_slot);
    Cursor cursor = {first, 0, tile->grid->first_slot + first * columns, window_row(tile, first)};
    for (bool more = true; more;) {
        uint items[BATCH];
        float *places[BATCH];
        Particle particles[BATCH];
        EACH_VECTOR(k) {
            items[k] = cursor.first_slot + cursor.place;
            places[k] = cursor.window + cursor.place;
            more = advance(tile, columns, end, &cursor);
            particles[k] = load_particle(items[k]);
            set_window_vector(places[k], POSITIONS, particles[k].position);
        }
        if (predict) {
            predict_batch(launch, cloth, items, particles);
        }
        EACH_VECTOR(k) {
            const vec3 moved = particles[k].displacement;
            set_window_vector(places[k], DISPLACEMENTS,
                              prolongs ? prolonged(launch, items[k], moved) : moved);
        }
    }
    /* Dead lanes read past a row, where another cloth may have left a NaN. */
    for (uint row = first; row < end; row++) {
        set_window_vector(window_row(tile, row) + columns, POSITIONS, zero3());
        set_window_vector(window_row(tile, row) + columns, DISPLACEMENTS, zero3());
    }
}

static void leave_row(const Tile *tile, uint index, bool finished) {
    const Dispatch *contact = finished ? tile->span->at[AT_CONTACT] : NULL;
    const Dispatch *commit = finished ? tile->span->at[AT_COMMIT] : NULL;
    const Bindings for_contact = bindings_of(tile, contact);
    const Bindings for_commit = bindings_of(tile, commit);
    Launch launch = &for_commit;
    float *row = window_row(tile, index);
    const uint columns = tile->grid->columns;
    const uint first = tile->grid->first_slot + index * columns;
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

const RowKernels IN_SET(rows) = {enter_rows, leave_row};
