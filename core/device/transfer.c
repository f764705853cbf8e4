/* Buffered, converting writes and reads. */
#include "core/device/transfer.h"

#include <string.h>

enum {
    LANE_BYTES = STAGING_BYTES / WRITER_LANES
};

void tc_open_writer(Writer *out, Storage *storage, const Extent *ranges) {
    memset(out, 0, offsetof(Writer, lanes));
    out->storage = storage;
    out->ranges = ranges;
}

static void flush_lane(Writer *out, Lane *lane) {
    if (lane->used > 0 && out->status == TRICOT_OK) {
        out->status =
            tc_write_bytes(out->storage, lane->id, lane->offset, lane->used, lane->staging);
    }
    lane->offset += lane->used;
    lane->used = 0;
}

tricot_status tc_close_writer(Writer *out) {
    for (uint32_t i = 0; i < out->lane_count; i++) {
        flush_lane(out, &out->lanes[i]);
    }
    return out->status;
}

static Lane *open_lane(Writer *out, BufferId id) {
    if (out->lane_count == WRITER_LANES) {
        out->status = tc_fail(out->storage->host, TRICOT_ERROR_LIMIT,
                              "buffer %s is one too many for a writer", tc_buffers[id].name);
        return NULL;
    }
    const PoolId pool = tc_buffers[id].pool;
    const size_t first = out->ranges && pool != POOL_COUNT ? out->ranges[pool].first : 0;
    Lane *lane = &out->lanes[out->lane_count];
    *lane = (Lane){id, out->storage->staging + (size_t)out->lane_count * LANE_BYTES,
                   elements_for(id, first) * element_size(out->storage, id), 0};
    out->lane_of[id] = (uint8_t)++out->lane_count;
    return lane;
}

/* NULL if there is nowhere to write. */
static Lane *lane_for(Writer *out, BufferId id) {
    if (out->lane_of[id] > 0) {
        return &out->lanes[out->lane_of[id] - 1];
    }
    return out->storage->program.buffers[id] ? open_lane(out, id) : NULL;
}

static void append(Lane *lane, const void *value, size_t size) {
    memcpy(lane->staging + lane->used, value, size);
    lane->used += size;
}

void tc_put(Writer *out, BufferId id, double value) {
    Lane *lane = lane_for(out, id);
    if (!lane) {
        return;
    }
    value = out->exact ? value : flushed(value);
    if (tc_buffers[id].integer) {
        append(lane, &(uint32_t){(uint32_t)value}, sizeof(uint32_t));
    } else if (out->storage->backend->real_size == sizeof(float)) {
        append(lane, &(float){(float)value}, sizeof(float));
    } else {
        append(lane, &value, sizeof value);
    }
    if (lane->used == LANE_BYTES) {
        flush_lane(out, lane);
    }
}

void tc_put_all(Writer *out, BufferId id, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tc_put(out, id, values[i]);
    }
}

void tc_put_record(Writer *out, BufferId id, const double values[4]) {
    tc_put_all(out, id, values, 4);
}

void tc_put_vector(Writer *out, BufferId id, Vector vector) {
    tc_put_record(out, id, (const double[4]){vector.x, vector.y, vector.z});
}

void tc_seek(Writer *out, BufferId id, size_t element) {
    Lane *lane = lane_for(out, id);
    const size_t offset = element * element_size(out->storage, id);
    if (lane && lane->offset + lane->used != offset) {
        flush_lane(out, lane);
        lane->offset = offset;
    }
}

static double staged_value(const Storage *storage, BufferId id, size_t index) {
    const void *values = storage->staging;
    return tc_buffers[id].integer ? ((const uint32_t *)values)[index]
                                  : real_at(values, storage->backend->real_size, index);
}

tricot_status tc_read_values(Storage *storage, BufferId id, size_t first, size_t count,
                             uint32_t width, double *values) {
    DeviceBuffer *buffer = storage->program.buffers[id];
    for (size_t i = 0; !buffer && i < count * width; i++) {
        values[i] = 0;
    }
    const size_t size = element_size(storage, id);
    const size_t batch = STAGING_BYTES / size;
    tricot_status status = TRICOT_OK;
    for (size_t done = 0; buffer && status == TRICOT_OK && done < count; done += batch) {
        const size_t taken = count - done < batch ? count - done : batch;
        status = storage->backend->read(storage->device, buffer, (first + done) * size,
                                        taken * size, storage->staging);
        for (size_t element = 0; status == TRICOT_OK && element < taken; element++) {
            for (uint32_t i = 0; i < width; i++) {
                *values++ = staged_value(storage, id, element * tc_buffers[id].components + i);
            }
        }
    }
    return tc_from_device(storage, status);
}
