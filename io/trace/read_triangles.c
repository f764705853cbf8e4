/* Reads a frame's triangles. Frames share a copy of them until one tears. */
#include "io/trace/layout.h"
#include "io/trace/reader.h"

#include <inttypes.h>

static void read_corner_offsets(tricot_trace *trace, uint64_t stored_corners) {
    Store *store = &trace->store;
    size_t frames = (size_t)trace->info.frames;
    int64_t *offsets = trace->corner_offsets = tc_store_allocate(store, frames, sizeof *offsets);
    tc_store_shape(store, TRACE_CORNER_OFFSETS);
    tc_store_read(store, TRACE_CORNER_OFFSETS, STORE_INT64, 0, offsets, frames);
    uint64_t last_start = stored_corners - 3 * (uint64_t)trace->info.triangles;
    for (size_t i = 0; offsets && i < frames; i++) {
        if ((uint64_t)offsets[i] > last_start) {
            tc_store_fail(store, TRICOT_ERROR_FORMAT,
                          "the triangles of frame %zu lie outside " TRACE_CONNECTIVITY, i);
        }
    }
}

void tc_reader_index_triangles(tricot_trace *trace) {
    Store *store = &trace->store;
    StoreShape corners = tc_store_shape(store, TRACE_CONNECTIVITY);
    int64_t triangles = (int64_t)(corners.rows / 3);
    bool by_frame = tc_store_has(store, TRACE_CORNER_OFFSETS);
    if (by_frame) {
        tc_store_shape(store, TRACE_TRIANGLES);
        tc_store_read(store, TRACE_TRIANGLES, STORE_INT64, 0, &triangles, 1);
    }
    if (corners.columns != 1 || corners.rows % 3 != 0 || (uint64_t)triangles > corners.rows / 3 ||
        triangles > UINT32_MAX) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT,
                      TRACE_CONNECTIVITY " is not a flat list of three particles a triangle");
        return;
    }
    trace->info.triangles = (uint32_t)triangles;
    if (by_frame) {
        read_corner_offsets(trace, corners.rows);
    }
}

tricot_status tricot_trace_read_triangles(tricot_trace *trace, uint64_t frame, uint32_t *indices,
                                          size_t count, tricot_error *error) {
    Store *store = &trace->store;
    if (tc_reader_check_index(trace, "frame", frame, trace->info.frames) &&
        tc_reader_check_count(trace, count, 3 * (uint64_t)trace->info.triangles)) {
        uint64_t first = trace->corner_offsets ? (uint64_t)trace->corner_offsets[frame] : 0;
        tc_store_read(store, TRACE_CONNECTIVITY, STORE_UINT32, first, indices, count);
    }
    for (size_t i = 0; i < count && store->status == TRICOT_OK; i++) {
        if (indices[i] >= trace->info.particles) {
            tc_store_fail(store, TRICOT_ERROR_FORMAT,
                          "triangle %zu uses particle %" PRIu32 ", but there are %" PRIu32, i / 3,
                          indices[i], trace->info.particles);
        }
    }
    return tc_reader_finish(trace, error);
}
