/* Takes rows into and out of a tile's window, through the passes that work on single particles.
 * Each wide set compiles it. */
#include "core/features/colliders/kernels/contact.h"
#include "core/features/multigrid/kernels/coarse_prolong.h"
#include "core/features/particles/kernels/commit.h"
#include "core/features/particles/wide/batch.h"
#include "cpu_ref/wavefront/window.h"

FUNCTION float *window_row(const Tile *tile, uint row) {
    return tile->window + tile->grid->row_offsets[row % WINDOW_ROWS];
}

/* A row's last vector overlaps the one before, so some particles are worked on twice, from the same
 * input to the same result. Contact that sums forces or keeps a lag would not bear that, but passes
 * of its own come next to it, and keep it out of spans. */
FUNCTION uint place_within(uint place, uint columns) {
    return place + LANES <= columns ? place : columns - LANES;
}

FUNCTION Bindings bindings_of(const Tile *tile, const Dispatch *dispatch) {
    return (Bindings){tile->buffers, dispatch ? dispatch->flags : 0,
                      dispatch ? dispatch->argument : 0, 0, NULL};
}

/* A vector of a row. */
typedef struct {
    uint first_slot; /* the row's */
    uint place;
    float *window; /* where it lies there */
} RowVector;

#define IN_PLANE(axis)                                                                             \
    (*(loose_real *)((float *)(buffer + at.first_slot) + (axis)*columns + at.place))

FUNCTION vec3 read_row_vector(const real4 *buffer, RowVector at, size_t columns, bool planar) {
    return planar ? make3(IN_PLANE(0), IN_PLANE(1), IN_PLANE(2))
                  : first_three(load_elements(buffer + at.first_slot + at.place));
}

FUNCTION void write_row_vector(real4 *buffer, RowVector at, size_t columns, bool planar, vec3 v) {
    if (planar) {
        IN_PLANE(0) = v.x;
        IN_PLANE(1) = v.y;
        IN_PLANE(2) = v.z;
    } else {
        store_elements(buffer + at.first_slot + at.place, padded(v));
    }
}

/* Vectors on their way into the window. */
typedef struct {
    RowVector vectors[PREDICTED_VECTORS];
    uint columns;
    bool planar;
    bool prolongs;
} Entering;

FUNCTION Particle read_entering(Launch launch, const void *store, size_t k, uint item) {
    (void)item;
    const Entering *own = store;
    const RowVector at = own->vectors[k];
    const Particle particle =
        make_particle(read_row_vector(BUFFER(position), at, own->columns, own->planar),
                      read_row_vector(BUFFER(displacement), at, own->columns, own->planar));
    set_window_vector(at.window, POSITIONS, particle.position);
    return particle;
}

FUNCTION void write_entering(Launch launch, const void *store, size_t k, uint item, vec3 moved) {
    const Entering *own = store;
    set_window_vector(own->vectors[k].window, DISPLACEMENTS,
                      own->prolongs ? prolonged(launch, item, moved) : moved);
}

FUNCTION void enter_batch(Launch launch, const Entering *entering, Prediction *batch,
                          bool predicts) {
    if (predicts) {
        Particle particles[PREDICTED_VECTORS];
        batch->coasting = coasting_of(launch, cloth_of(batch->items[0]));
        predict_batch(launch, batch, particles, entering, read_entering, write_entering);
    }
    for (uint k = 0; !predicts && k < batch->count; k++) {
        const uint item = batch->items[k];
        write_entering(launch, entering, k, item,
                       read_entering(launch, entering, k, item).displacement);
    }
    batch->count = 0;
}

/* A wedge's rows have been predicted by the bands. */
static void enter_rows(const Tile *tile, uint first, uint end) {
    const Dispatch *predict = is_wedge(tile) ? NULL : tile->span->at[AT_PREDICT];
    const Bindings bindings = bindings_of(tile, predict);
    Launch launch = &bindings;
    const uint columns = tile->grid->columns;
    const bool predicts = predict && !cloth_sleeps(cloth_of(tile->grid->first_slot));
    Entering entering;
    entering.columns = columns;
    entering.planar = tile->planar_before;
    entering.prolongs = !is_wedge(tile) && tile->span->at[AT_PROLONG];
    Prediction batch;
    batch.count = 0;
    for (uint row = first; row < end; row++) {
        float *window = window_row(tile, row);
        const uint first_slot = tile->grid->first_slot + row * columns;
        for (uint next = 0; next < columns; next += LANES) {
            const uint place = place_within(next, columns);
            entering.vectors[batch.count] = (RowVector){first_slot, place, window + place};
            batch.items[batch.count++] = first_slot + place;
            if (batch.count == PREDICTED_VECTORS || (next + LANES >= columns && row + 1 == end)) {
                enter_batch(launch, &entering, &batch, predicts);
            }
        }
        /* Dead lanes read past a row, where another cloth may have left a NaN. */
        set_window_vector(window + columns, POSITIONS, zero3());
        set_window_vector(window + columns, DISPLACEMENTS, zero3());
    }
}

/* `plain` is a constant: the span commits the row, and does no more to it. */
FUNCTION void leave_vectors(const Tile *tile, uint index, bool finished, bool plain) {
    const Dispatch *contact = finished ? tile->span->at[AT_CONTACT] : NULL;
    const Dispatch *commit = finished ? tile->span->at[AT_COMMIT] : NULL;
    const Bindings for_contact = bindings_of(tile, contact);
    const Bindings for_commit = bindings_of(tile, commit);
    Launch launch = &for_commit;
    real4 *positions = BUFFER(position);
    real4 *displacements = BUFFER(displacement);
    const bool planar = finished ? tile->planar_after : tile->planar_before;
    const bool moves = plain || contact || commit || planar != tile->planar_before;
    const uint columns = tile->grid->columns;
    const uint first_slot = tile->grid->first_slot + index * columns;
    float *window = window_row(tile, index);
    for (uint next = 0; next < columns; next += LANES) {
        const uint place = place_within(next, columns);
        const RowVector at = {first_slot, place, window + place};
        Particle particle = window_particle(at.window);
        if (!plain && contact) {
            particle = contact_particle(&for_contact, first_slot + place, particle);
        }
        if (plain) {
            particle = committed(particle);
        } else if (commit) {
            particle = commit_particle(launch, first_slot + place, particle);
        }
        if (moves) {
            write_row_vector(positions, at, columns, planar, particle.position);
        }
        write_row_vector(displacements, at, columns, planar, particle.displacement);
    }
}

/* A row that is not `finished` is left as it came, for a wedge. */
static void leave_row(const Tile *tile, uint index, bool finished) {
    const Bindings bindings = bindings_of(tile, NULL);
    Launch launch = &bindings;
    if (finished && !tile->span->at[AT_CONTACT] && tile->span->at[AT_COMMIT] &&
        only_commits(launch, cloth_of(tile->grid->first_slot))) {
        leave_vectors(tile, index, true, true);
    } else {
        leave_vectors(tile, index, finished, false);
    }
}

const RowKernels IN_SET(rows) = {enter_rows, leave_row};
