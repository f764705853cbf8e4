/* Reads a trace's frames, after checking that their tables fit one another. */
#include "io/trace/layout.h"
#include "io/trace/reader.h"

#include <inttypes.h>

static StoreShape require_shape(Store *store, const char *name, uint64_t rows, uint32_t columns) {
    StoreShape shape = tc_store_shape(store, name);
    if (shape.rows != rows || shape.columns != columns) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT,
                      "%s has %" PRIu64 " rows of %" PRIu32
                      ", where the trace's frames need %" PRIu64 " rows of %" PRIu32,
                      name, shape.rows, shape.columns, rows, columns);
    }
    return shape;
}

static int64_t *read_rising(Store *store, const char *name, uint64_t count) {
    require_shape(store, name, count, 1);
    int64_t *values = tc_store_allocate(store, (size_t)count, sizeof *values);
    tc_store_read(store, name, STORE_INT64, 0, values, (size_t)count);
    for (uint64_t i = 0; values && i < count; i++) {
        if (values[i] <= (i > 0 ? values[i - 1] : -1)) {
            tc_store_fail(store, TRICOT_ERROR_FORMAT,
                          "%s must rise from 0 or more, but entry %" PRIu64 " is %" PRId64, name, i,
                          values[i]);
        }
    }
    return values;
}

/* The rows that a field has in each frame, up to a limit; 0 if the trace lacks it. */
static uint32_t rows_a_frame(tricot_trace *trace, const char *name, uint32_t most) {
    Store *store = &trace->store;
    uint64_t rows =
        tc_store_has(store, name) ? tc_store_shape(store, name).rows / trace->info.frames : 0;
    return rows < most ? (uint32_t)rows : most;
}

static void index_fields(tricot_trace *trace) {
    Store *store = &trace->store;
    trace->info.colliders = rows_a_frame(trace, TRACE_POSES, TRICOT_MAX_COLLIDERS);
    trace->info.cloths = rows_a_frame(trace, TRACE_PIN_FORCES, trace->info.particles);
    for (int field = 0; field < TRACE_FIELDS; field++) {
        const char *name = field_path(field);
        if (field <= TRICOT_TRACE_VELOCITIES || tc_store_has(store, name)) {
            uint64_t rows = trace->info.frames * field_rows(trace_sizes(&trace->info), field);
            StoreShape shape = require_shape(store, name, rows, field_columns(field));
            trace->field_bits[field] = shape.real_bits;
            if (shape.real_bits == 0) {
                tc_store_fail(store, TRICOT_ERROR_FORMAT, "%s holds integers", name);
            }
        }
    }
}

static void index_states(tricot_trace *trace) {
    Store *store = &trace->store;
    uint64_t frames = trace->info.frames;
    trace->info.has_state = tc_store_has(store, TRACE_STATES);
    if (trace->info.has_state) {
        require_shape(store, TRACE_HASHES, frames, 1);
        trace->state_offsets = read_rising(store, TRACE_STATE_OFFSETS, frames + 1);
    }
    if (trace->state_offsets) {
        require_shape(store, TRACE_STATES, (uint64_t)trace->state_offsets[frames], 1);
    }
}

void tc_reader_index_frames(tricot_trace *trace) {
    Store *store = &trace->store;
    uint64_t frames = trace->info.frames = tc_store_shape(store, TRACE_STEPS).rows;
    if (frames == 0) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT, "the trace has no frames");
        return;
    }
    require_shape(store, TRACE_TIMES, frames, 1);
    index_fields(trace);
    trace->steps = read_rising(store, TRACE_STEPS, frames);
    index_states(trace);
}

static uint64_t state_bytes(const tricot_trace *trace, uint64_t frame) {
    const int64_t *offsets = trace->state_offsets;
    return offsets ? (uint64_t)(offsets[frame + 1] - offsets[frame]) : 0;
}

tricot_status tricot_trace_get_frame(tricot_trace *trace, uint64_t frame, tricot_trace_frame *info,
                                     size_t size, tricot_error *error) {
    if (tc_reader_check_index(trace, "frame", frame, trace->info.frames)) {
        tricot_trace_frame found = {.step = (uint64_t)trace->steps[frame],
                                    .state_bytes = state_bytes(trace, frame)};
        tc_store_read(&trace->store, TRACE_TIMES, STORE_DOUBLE, frame, &found.time, 1);
        if (trace->info.has_state) {
            tc_store_read(&trace->store, TRACE_HASHES, STORE_UINT64, frame, &found.hash, 1);
        }
        give_sized(info, size, &found, sizeof found);
    }
    return tc_reader_finish(trace, error);
}

uint32_t tricot_trace_field_precision(const tricot_trace *trace, tricot_trace_field field) {
    return (unsigned)field < TRACE_FIELDS ? trace->field_bits[field] : 0;
}

tricot_status tricot_trace_read_field(tricot_trace *trace, uint64_t frame, tricot_trace_field field,
                                      double *values, size_t count, tricot_error *error) {
    uint64_t rows = field_rows(trace_sizes(&trace->info), field);
    if (tricot_trace_field_precision(trace, field) == 0) {
        tc_store_fail(&trace->store, TRICOT_ERROR_ARGUMENT, "the trace lacks field %d", field);
    } else if (tc_reader_check_index(trace, "frame", frame, trace->info.frames) &&
               tc_reader_check_count(trace, count, rows * field_columns(field))) {
        tc_store_read(&trace->store, field_path(field), STORE_DOUBLE, frame * rows, values, count);
    }
    return tc_reader_finish(trace, error);
}

tricot_status tricot_trace_read_state(tricot_trace *trace, uint64_t frame, void *state,
                                      size_t bytes, tricot_error *error) {
    if (!trace->state_offsets) {
        tc_store_fail(&trace->store, TRICOT_ERROR_ARGUMENT, "the trace holds no exact states");
    } else if (tc_reader_check_index(trace, "frame", frame, trace->info.frames) &&
               tc_reader_check_count(trace, bytes, state_bytes(trace, frame))) {
        tc_store_read(&trace->store, TRACE_STATES, STORE_BYTE,
                      (uint64_t)trace->state_offsets[frame], state, bytes);
    }
    return tc_reader_finish(trace, error);
}
