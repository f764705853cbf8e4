/* Buffered, converting reads and writes of device buffers. */
#include "core/assembly/stream.h"

#include <string.h>

Stream tc_writer(tricot_world *world, int lane, BufferId id, size_t first_element,
                 tricot_status *status) {
    const size_t element_size = tc_element_size(id, world->backend->real_size);
    return (Stream){.world = world,
                    .status = status,
                    .buffer = world->program.buffers[id],
                    .staging = world->staging + (size_t)lane * STREAM_BYTES,
                    .value_size = element_size / tc_buffers[id].components,
                    .integer = tc_buffers[id].integer,
                    .offset = first_element * element_size};
}

Stream tc_reader(tricot_world *world, int lane, BufferId id, size_t first_element, size_t elements,
                 tricot_status *status) {
    Stream stream = tc_writer(world, lane, id, first_element, status);
    stream.end = stream.offset + elements * tc_element_size(id, world->backend->real_size);
    return stream;
}

void tc_flush(Stream *stream) {
    tricot_world *world = stream->world;
    if (stream->used > 0 && *stream->status == TRICOT_OK) {
        *stream->status = tc_from_device(world, world->backend->write(world->device, stream->buffer,
                                                                      stream->offset, stream->used,
                                                                      stream->staging));
    }
    stream->offset += stream->used;
    stream->used = 0;
}

void tc_flush_all(Stream *const *streams) {
    for (; *streams; streams++) {
        tc_flush(*streams);
    }
}

void tc_put(Stream *stream, double value) {
    if (!stream->buffer) {
        return;
    }
    void *place = stream->staging + stream->used;
    if (stream->integer) {
        const uint32_t whole = (uint32_t)value;
        memcpy(place, &whole, sizeof whole);
    } else if (stream->value_size == sizeof(float)) {
        const float single = (float)value;
        memcpy(place, &single, sizeof single);
    } else {
        memcpy(place, &value, sizeof value);
    }
    stream->used += stream->value_size;
    if (stream->used == STREAM_BYTES) {
        tc_flush(stream);
    }
}

void tc_put_all(Stream *stream, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tc_put(stream, flushed(values[i]));
    }
}

void tc_put_vector(Stream *stream, Vector vector, double w) {
    tc_put_all(stream, (const double[]){vector.x, vector.y, vector.z, w}, 4);
}

double tc_real_at(const void *values, size_t real_size, size_t index) {
    const unsigned char *place = (const unsigned char *)values + index * real_size;
    if (real_size == sizeof(float)) {
        float single;
        memcpy(&single, place, sizeof single);
        return single;
    }
    double value;
    memcpy(&value, place, sizeof value);
    return value;
}

static void refill(Stream *stream) {
    tricot_world *world = stream->world;
    stream->offset += stream->held;
    const size_t left = stream->end - stream->offset;
    stream->held = left < STREAM_BYTES ? left : STREAM_BYTES;
    stream->used = 0;
    *stream->status =
        tc_from_device(world, world->backend->read(world->device, stream->buffer, stream->offset,
                                                   stream->held, stream->staging));
}

double tc_get(Stream *stream) {
    if (stream->buffer && *stream->status == TRICOT_OK && stream->used == stream->held) {
        refill(stream);
    }
    if (!stream->buffer || *stream->status != TRICOT_OK) {
        return 0;
    }
    const unsigned char *place = stream->staging + stream->used;
    stream->used += stream->value_size;
    if (stream->integer) {
        uint32_t whole;
        memcpy(&whole, place, sizeof whole);
        return whole;
    }
    return tc_real_at(place, stream->value_size, 0);
}

Vector tc_get_vector(Stream *stream) {
    double values[4];
    for (int i = 0; i < 4; i++) {
        values[i] = tc_get(stream);
    }
    return vector_from(values);
}
