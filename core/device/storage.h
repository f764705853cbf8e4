/* A world's buffers on its device. */
#ifndef TRICOT_CORE_DEVICE_STORAGE_H
#define TRICOT_CORE_DEVICE_STORAGE_H

#include "core/device/backend.h"

enum {
    STAGING_BYTES = 1 << 19
};

/* The host's copy of a streamed buffer. Cloths write their own parts of it, and one upload then
 * takes the bytes from `low` up to `high`. */
typedef struct {
    unsigned char *bytes;
    size_t low;
    size_t high;
} Mirror;

typedef struct {
    Host *host;
    const Backend *backend;
    Device *device;
    Program program;
    Mirror mirrors[BUFFER_COUNT];
    unsigned char *staging; /* every transfer goes through it, so that none allocates */
    bool lost;
    tricot_error loss;
} Storage;

/* Passes on a backend's status, and remembers a lost device. */
tricot_status tc_from_device(Storage *storage, tricot_status status);

static inline size_t element_size(const Storage *storage, BufferId id) {
    return tc_element_size(id, storage->backend->real_size);
}

/* A buffer with a pool keeps what it holds as it grows. Any other starts again as zeros, unless its
 * length is right already. */
tricot_status tc_resize_buffer(Storage *storage, BufferId id, size_t elements);

tricot_status tc_write_bytes(Storage *storage, BufferId id, size_t offset, size_t bytes,
                             const void *data);
/* Waits for the device. Not for a streamed buffer. */
tricot_status tc_read_bytes(Storage *storage, BufferId id, size_t offset, size_t bytes, void *data);
/* Leaves out the elements that the buffer does not have. */
tricot_status tc_zero_elements(Storage *storage, BufferId id, size_t first, size_t count);
tricot_status tc_upload_mirrors(Storage *storage);

tricot_status tc_bind(Storage *storage);
tricot_status tc_run(Storage *storage, uint32_t first, uint32_t count, double *seconds);

#endif
