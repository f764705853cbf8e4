/* Creating, growing and writing a device's buffers. */
#include "core/device/storage.h"

#include <string.h>

tricot_status tc_from_device(Storage *storage, tricot_status status) {
    if (status == TRICOT_ERROR_DEVICE_LOST && !storage->lost) {
        storage->lost = true;
        storage->loss = storage->host->error;
    }
    return status;
}

static size_t staged_part(size_t bytes) {
    return bytes < STAGING_BYTES ? bytes : STAGING_BYTES;
}

static void destroy_buffer(Storage *storage, BufferId id) {
    if (storage->program.buffers[id]) {
        storage->backend->destroy_buffer(storage->device, storage->program.buffers[id]);
    }
    tc_free(storage->host, storage->mirrors[id].bytes);
    storage->program.buffers[id] = NULL;
    storage->program.elements[id] = 0;
    storage->mirrors[id] = (Mirror){0};
}

static tricot_status copy_buffer(Storage *storage, DeviceBuffer *from, DeviceBuffer *to,
                                 size_t bytes) {
    for (size_t done = 0; done < bytes; done += STAGING_BYTES) {
        const size_t part = staged_part(bytes - done);
        TRY(storage->backend->read(storage->device, from, done, part, storage->staging));
        TRY(storage->backend->write(storage->device, to, done, part, storage->staging));
    }
    return TRICOT_OK;
}

/* Puts a new buffer in the place of the present one, if there is one, and keeps what fits. */
static tricot_status replace_buffer(Storage *storage, BufferId id, size_t elements) {
    const size_t size = element_size(storage, id);
    const size_t present = storage->program.elements[id];
    const size_t kept = (present < elements ? present : elements) * size;
    const bool streamed = tc_buffers[id].streamed;
    const Mirror mirror = {streamed ? tc_allocate(storage->host, elements, size) : NULL, 0,
                           streamed ? kept : 0};
    DeviceBuffer *buffer = NULL;
    tricot_status status = allocated(mirror.bytes || !streamed);
    if (status == TRICOT_OK) {
        status = storage->backend->create_buffer(storage->device, id, elements, &buffer);
    }
    if (status == TRICOT_OK && !streamed) {
        status = copy_buffer(storage, storage->program.buffers[id], buffer, kept);
        if (status != TRICOT_OK) {
            storage->backend->destroy_buffer(storage->device, buffer);
        }
    }
    if (status != TRICOT_OK) {
        tc_free(storage->host, mirror.bytes);
        return tc_from_device(storage, status);
    }
    if (mirror.bytes && kept > 0) {
        memcpy(mirror.bytes, storage->mirrors[id].bytes, kept);
    }
    destroy_buffer(storage, id);
    storage->program.buffers[id] = buffer;
    storage->program.elements[id] = elements;
    storage->mirrors[id] = mirror;
    return TRICOT_OK;
}

tricot_status tc_resize_buffer(Storage *storage, BufferId id, size_t elements) {
    if (elements > INT32_MAX) {
        return tc_fail(storage->host, TRICOT_ERROR_LIMIT,
                       "the %s buffer would need %zu elements, past the limit of %d",
                       tc_buffers[id].name, elements, INT32_MAX);
    }
    if (storage->program.elements[id] == elements) {
        return TRICOT_OK;
    }
    if (tc_buffers[id].pool == POOL_COUNT || elements == 0) {
        destroy_buffer(storage, id);
    }
    return elements > 0 ? replace_buffer(storage, id, elements) : TRICOT_OK;
}

static tricot_status write_device(Storage *storage, BufferId id, size_t offset, size_t bytes,
                                  const void *data) {
    DeviceBuffer *buffer = storage->program.buffers[id];
    return tc_from_device(storage,
                          storage->backend->write(storage->device, buffer, offset, bytes, data));
}

tricot_status tc_write_bytes(Storage *storage, BufferId id, size_t offset, size_t bytes,
                             const void *data) {
    Mirror *mirror = &storage->mirrors[id];
    if (!mirror->bytes) {
        return write_device(storage, id, offset, bytes, data);
    }
    memcpy(mirror->bytes + offset, data, bytes);
    mirror->low = mirror->high == 0 || offset < mirror->low ? offset : mirror->low;
    mirror->high = offset + bytes > mirror->high ? offset + bytes : mirror->high;
    return TRICOT_OK;
}

tricot_status tc_read_bytes(Storage *storage, BufferId id, size_t offset, size_t bytes,
                            void *data) {
    DeviceBuffer *buffer = storage->program.buffers[id];
    return tc_from_device(storage,
                          storage->backend->read(storage->device, buffer, offset, bytes, data));
}

tricot_status tc_zero_elements(Storage *storage, BufferId id, size_t first, size_t count) {
    const size_t size = element_size(storage, id);
    const size_t elements = storage->program.elements[id];
    const size_t end = (first + count < elements ? first + count : elements) * size;
    for (size_t at = first * size; at < end; at += STAGING_BYTES) {
        memset(storage->staging, 0, staged_part(end - at));
        TRY(tc_write_bytes(storage, id, at, staged_part(end - at), storage->staging));
    }
    return TRICOT_OK;
}

tricot_status tc_upload_mirrors(Storage *storage) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        Mirror *mirror = &storage->mirrors[id];
        if (mirror->high > 0) {
            TRY(write_device(storage, id, mirror->low, mirror->high - mirror->low,
                             mirror->bytes + mirror->low));
            mirror->high = 0;
        }
    }
    return TRICOT_OK;
}

tricot_status tc_bind(Storage *storage) {
    return tc_from_device(storage, storage->backend->bind(storage->device, &storage->program));
}

tricot_status tc_run(Storage *storage, uint32_t first, uint32_t count, double *seconds) {
    return count == 0 ? TRICOT_OK
                      : tc_from_device(
                            storage, storage->backend->run(storage->device, first, count, seconds));
}
