/* Moves values between the host's doubles and device buffers of any element type. Nothing is
 * allocated, however large the buffer. */
#ifndef TRICOT_CORE_DEVICE_TRANSFER_H
#define TRICOT_CORE_DEVICE_TRANSFER_H

#include "core/base/geometry.h"
#include "core/device/pool.h"
#include "core/device/storage.h"

enum {
    WRITER_CHANNELS = 16
};

typedef enum {
    VALUE_WORD,
    VALUE_FLOAT,
    VALUE_DOUBLE
} ValueKind;

/* A writer's part of the staging area for one buffer. */
typedef struct {
    BufferId id;
    ValueKind kind;
    unsigned char *staging;
    size_t offset; /* in the buffer, of the first staged byte */
    size_t used;
} Channel;

/* Appends values to up to WRITER_CHANNELS buffers at once, from the start of a cloth's range in
 * each. What is put in a buffer that the world does not have is dropped. The first error stops the
 * writing and stays in `status`. One writer at a time may be open. */
typedef struct {
    Storage *storage;
    const Extent *ranges; /* by pool, or NULL to start each buffer at its beginning */
    tricot_status status;
    bool exact;  /* values are not flushed */
    bool sought; /* tc_seek has been used */
    uint32_t channel_count;
    uint8_t channel_of[BUFFER_COUNT]; /* from 1 */
    Channel channels[WRITER_CHANNELS];
} Writer;

static inline double least_unflushed(const Storage *storage) {
    return storage->backend->real_size == sizeof(float) ? 1e-30 : 1e-150;
}

/* Keeps numbers that the host computes out of the subnormal range, where devices differ. */
static inline double flushed(const Storage *storage, double value) {
    return fabs(value) < least_unflushed(storage) ? 0 : value;
}

/* How many elements of a buffer go with so many items of its pool. */
static inline size_t elements_for(BufferId id, size_t items) {
    return items / tc_buffers[id].every * tc_buffers[id].per;
}

/* Zeroed memory for the work of a fill, or NULL, which stops the writer. */
static inline void *scratch_for(Writer *out, size_t count, size_t size) {
    void *memory = tc_allocate(out->storage->host, count, size);
    out->status = memory ? out->status : TRICOT_ERROR_MEMORY;
    return memory;
}

void tc_open_writer(Writer *out, Storage *storage, const Extent *ranges);
tricot_status tc_close_writer(Writer *out);

/* An element of four components takes four values. */
void tc_put(Writer *out, BufferId id, double value);
void tc_put_all(Writer *out, BufferId id, const double *values, size_t count);
void tc_put_vector(Writer *out, BufferId id, Vector vector); /* and a fourth value of 0 */
void tc_put_vectors(Writer *out, BufferId id, const Vector *vectors, size_t count);
/* For a record of core/generated/host_records.h. */
void tc_put_record(Writer *out, BufferId id, const double values[4]);
/* Goes on from another element of the whole buffer. */
void tc_seek(Writer *out, BufferId id, size_t element);

/* Reads the first `width` components of each of some elements, and waits for the device. A buffer
 * that the world does not have gives zeros. */
tricot_status tc_read_values(Storage *storage, BufferId id, size_t first, size_t count,
                             uint32_t width, double *values);
/* The same without waiting: the first queues a copy of the whole buffer, and the second reads from
 * that copy or returns TRICOT_NOT_READY. */
tricot_status tc_begin_copy(Storage *storage, Readback copy, BufferId id);
tricot_status tc_poll_values(Storage *storage, Readback copy, BufferId id, size_t first,
                             size_t count, uint32_t width, double *values);

#endif
