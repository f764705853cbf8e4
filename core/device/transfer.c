/* Buffered, converting writes and reads. */
#include "core/device/transfer.h"

#include <string.h>

enum {
    CHANNEL_BYTES = STAGING_BYTES / WRITER_CHANNELS
};

void tc_open_writer(Writer *out, Storage *storage, const Extent *ranges) {
    memset(out, 0, offsetof(Writer, channels));
    out->storage = storage;
    out->ranges = ranges;
}

static void flush_channel(Writer *out, Channel *channel) {
    if (channel->used > 0 && out->status == TRICOT_OK) {
        out->status = tc_write_bytes(out->storage, channel->id, channel->offset, channel->used,
                                     channel->staging);
    }
    channel->offset += channel->used;
    channel->used = 0;
}

tricot_status tc_close_writer(Writer *out) {
    for (uint32_t i = 0; i < out->channel_count; i++) {
        flush_channel(out, &out->channels[i]);
    }
    return out->status;
}

static Channel *open_channel(Writer *out, BufferId id) {
    if (out->channel_count == WRITER_CHANNELS) {
        out->status = tc_fail(out->storage->host, TRICOT_ERROR_LIMIT,
                              "buffer %s is one too many for a writer", tc_buffers[id].name);
        return NULL;
    }
    const PoolId pool = tc_buffers[id].pool;
    const size_t first = out->ranges && pool != POOL_COUNT ? out->ranges[pool].first : 0;
    Channel *channel = &out->channels[out->channel_count];
    const ValueKind real =
        out->storage->backend->real_size == sizeof(float) ? VALUE_FLOAT : VALUE_DOUBLE;
    *channel = (Channel){id, tc_buffers[id].integer ? VALUE_WORD : real,
                         out->storage->staging + (size_t)out->channel_count * CHANNEL_BYTES,
                         elements_for(id, first) * element_size(out->storage, id), 0};
    out->channel_of[id] = (uint8_t)++out->channel_count;
    return channel;
}

/* NULL if there is nowhere to write. */
static inline Channel *channel_for(Writer *out, BufferId id) {
    if (out->channel_of[id] > 0) {
        return &out->channels[out->channel_of[id] - 1];
    }
    return out->storage->program.buffers[id] ? open_channel(out, id) : NULL;
}

/* Converts values into a channel that has room for them. */
static inline void append(Writer *out, Channel *channel, const double *values, size_t count) {
    void *next = channel->staging + channel->used;
    const double least = out->exact ? 0 : least_unflushed(out->storage);
    if (channel->kind == VALUE_WORD) {
        for (size_t i = 0; i < count; i++) {
            ((uint32_t *)next)[i] = (uint32_t)values[i];
        }
    } else if (channel->kind == VALUE_FLOAT) {
        for (size_t i = 0; i < count; i++) {
            ((float *)next)[i] = fabs(values[i]) < least ? 0 : (float)values[i];
        }
    } else {
        for (size_t i = 0; i < count; i++) {
            ((double *)next)[i] = fabs(values[i]) < least ? 0 : values[i];
        }
    }
    channel->used += count * (channel->kind == VALUE_DOUBLE ? sizeof(double) : sizeof(float));
}

/* Puts up to four values. */
static inline void put(Writer *out, Channel *channel, const double *values, size_t count) {
    if (channel) {
        if (channel->used > CHANNEL_BYTES - 4 * sizeof(double)) {
            flush_channel(out, channel);
        }
        append(out, channel, values, count);
    }
}

void tc_put(Writer *out, BufferId id, double value) {
    put(out, channel_for(out, id), &value, 1);
}

void tc_put_record(Writer *out, BufferId id, const double values[4]) {
    put(out, channel_for(out, id), values, 4);
}

void tc_put_all(Writer *out, BufferId id, const double *values, size_t count) {
    Channel *channel = count > 0 ? channel_for(out, id) : NULL;
    for (size_t done = 0; channel && done < count; done += 4) {
        put(out, channel, values + done, count - done < 4 ? count - done : 4);
    }
}

void tc_put_vectors(Writer *out, BufferId id, const Vector *vectors, size_t count) {
    Channel *channel = count > 0 ? channel_for(out, id) : NULL;
    for (size_t i = 0; channel && i < count; i++) {
        put(out, channel, (const double[4]){vectors[i].x, vectors[i].y, vectors[i].z}, 4);
    }
}

void tc_put_vector(Writer *out, BufferId id, Vector vector) {
    tc_put_record(out, id, (const double[4]){vector.x, vector.y, vector.z});
}

void tc_seek(Writer *out, BufferId id, size_t element) {
    Channel *channel = channel_for(out, id);
    const size_t offset = element * element_size(out->storage, id);
    out->sought = true;
    if (channel && channel->offset + channel->used != offset) {
        flush_channel(out, channel);
        channel->offset = offset;
    }
}

static double staged_value(const Storage *storage, BufferId id, size_t index) {
    const void *values = storage->staging;
    return tc_buffers[id].integer ? ((const uint32_t *)values)[index]
                                  : real_at(values, storage->backend->real_size, index);
}

/* `copy` is READBACK_COUNT for the buffer itself. */
static tricot_status fetch_values(Storage *storage, Readback copy, BufferId id, size_t first,
                                  size_t count, uint32_t width, double *values) {
    DeviceBuffer *buffer = storage->program.buffers[id];
    for (size_t i = 0; !buffer && i < count * width; i++) {
        values[i] = 0;
    }
    const size_t size = element_size(storage, id);
    const size_t batch = STAGING_BYTES / size;
    tricot_status status = TRICOT_OK;
    for (size_t done = 0; buffer && status == TRICOT_OK && done < count; done += batch) {
        const size_t taken = count - done < batch ? count - done : batch;
        const size_t offset = (first + done) * size;
        status = copy == READBACK_COUNT
                     ? storage->backend->read(storage->device, buffer, offset, taken * size,
                                              storage->staging)
                     : storage->backend->poll_readback(storage->device, copy, offset, taken * size,
                                                       storage->staging);
        for (size_t element = 0; status == TRICOT_OK && element < taken; element++) {
            for (uint32_t i = 0; i < width; i++) {
                *values++ = staged_value(storage, id, element * tc_buffers[id].components + i);
            }
        }
    }
    return tc_from_device(storage, status);
}

tricot_status tc_read_values(Storage *storage, BufferId id, size_t first, size_t count,
                             uint32_t width, double *values) {
    return fetch_values(storage, READBACK_COUNT, id, first, count, width, values);
}

tricot_status tc_begin_copy(Storage *storage, Readback copy, BufferId id) {
    DeviceBuffer *buffer = storage->program.buffers[id];
    const size_t bytes = storage->program.elements[id] * element_size(storage, id);
    return buffer ? tc_from_device(storage, storage->backend->begin_readback(storage->device, copy,
                                                                             buffer, bytes))
                  : TRICOT_OK;
}

tricot_status tc_poll_values(Storage *storage, Readback copy, BufferId id, size_t first,
                             size_t count, uint32_t width, double *values) {
    return fetch_values(storage, copy, id, first, count, width, values);
}
