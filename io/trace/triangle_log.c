/* Records each frame's triangles, with a new copy only when they have changed. */
#include "io/trace/triangle_log.h"

#include "io/trace/describe.h"
#include "io/trace/layout.h"
#include "io/trace/reader.h"

#include <stdlib.h>
#include <string.h>

void tc_triangle_log_open(TriangleLog *log, Store *store, tricot_world *world) {
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        log->count += 3 * (size_t)tc_describe_cloth(store, world, i).triangles;
    }
    log->present = tc_store_allocate(store, log->count, sizeof *log->present);
    log->written = tc_store_allocate(store, log->count, sizeof *log->written);
}

void tc_triangle_log_free(TriangleLog *log) {
    free(log->present);
    free(log->written);
}

tricot_status tc_triangle_log_adopt(TriangleLog *log, tricot_trace *earlier, tricot_error *error) {
    uint64_t last = earlier->info.frames - 1;
    log->offset = earlier->corner_offsets ? earlier->corner_offsets[last] : 0;
    log->has_copy = true;
    return tricot_trace_read_triangles(earlier, last, log->written, log->count, error);
}

static bool needs_copy(const TriangleLog *log) {
    return !log->has_copy ||
           memcmp(log->present, log->written, log->count * sizeof *log->present) != 0;
}

uint64_t tc_triangle_log_take(TriangleLog *log, Store *store, tricot_world *world) {
    size_t used = 0;
    uint32_t first_particle = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        tricot_cloth_info info = tc_describe_cloth(store, world, i);
        size_t count = 3 * (size_t)info.triangles;
        if (count > log->count - used) {
            break;
        }
        uint32_t *corners = log->present + used;
        tc_describe_check(store, world,
                          tricot_cloth_read_indices(world, tricot_world_cloth_at(world, i),
                                                    TRICOT_TOPOLOGY_TRIANGLES, corners, count));
        for (size_t k = 0; k < count; k++) {
            corners[k] += first_particle;
        }
        used += count;
        first_particle += info.particles;
    }
    if (used != log->count) {
        tc_store_fail(store, TRICOT_ERROR_ARGUMENT,
                      "the number of triangles cannot change within a trace");
    }
    return needs_copy(log) ? log->count * sizeof(int64_t) : 0;
}

void tc_triangle_log_append(TriangleLog *log, Store *store) {
    if (needs_copy(log)) {
        log->offset = log->has_copy ? (int64_t)tc_store_shape(store, TRACE_CONNECTIVITY).rows : 0;
        log->has_copy = true;
        memcpy(log->written, log->present, log->count * sizeof *log->present);
        tc_store_append(store, TRACE_CONNECTIVITY,
                        (StoreRows){STORE_UINT32_AS_INT64, log->count, 0, log->written});
    }
    tc_store_append(store, TRACE_CORNER_OFFSETS, (StoreRows){STORE_INT64, 1, 1, &log->offset});
}
