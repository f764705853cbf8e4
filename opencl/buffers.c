/* OpenCL buffers: creation, uploads that do not wait, and readback. */
#include "opencl/device.h"

#include <stdio.h>
#include <string.h>

enum {
    UPLOAD_SLOTS = 4
};

/* A write that does not block reads its source later, so a streamed buffer keeps a few copies of
 * what it was given. `events` says when each is free again. */
struct UploadRing {
    cl_event events[UPLOAD_SLOTS];
    uint32_t next;
    PinnedMemory slots;
};

/* CL_COMPLETE once the event, if there is one, has passed; negative if its command failed. */
static cl_int progress_of(const OpenclDevice *device, cl_event event) {
    cl_int progress = CL_COMPLETE;
    const cl_int code = event ? device->api.clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS,
                                                           sizeof progress, &progress, NULL)
                              : CL_SUCCESS;
    return code == CL_SUCCESS ? progress : code;
}

static void forget_event(const OpenclDevice *device, cl_event *event) {
    if (*event) {
        device->api.clReleaseEvent(*event);
        *event = NULL;
    }
}

static void finish_event(const OpenclDevice *device, cl_event *event) {
    if (*event) {
        device->api.clWaitForEvents(1, event);
    }
    forget_event(device, event);
}

/* A driver may put off allocating until first use, so this waits for the fill to see it fail. */
static cl_int allocate_zeros(const OpenclDevice *device, size_t bytes, cl_mem *memory) {
    const OpenclApi *api = &device->api;
    const cl_uint zero = 0;
    cl_event filled = NULL;
    cl_int code = CL_SUCCESS;
    *memory = api->clCreateBuffer(device->context, CL_MEM_READ_WRITE, bytes, NULL, &code);
    if (code == CL_SUCCESS) {
        code = api->clEnqueueFillBuffer(device->queue, *memory, &zero, sizeof zero, 0, bytes, 0,
                                        NULL, &filled);
    }
    if (code == CL_SUCCESS && api->clWaitForEvents(1, &filled) != CL_SUCCESS) {
        code = progress_of(device, filled);
    }
    forget_event(device, &filled);
    return code;
}

static tricot_status create_ring(const OpenclDevice *device, OpenclBuffer *buffer, size_t bytes,
                                 const char *action) {
    buffer->uploads = tc_allocate(device->host, 1, sizeof *buffer->uploads);
    TRY(allocated(buffer->uploads));
    const cl_int code = tc_opencl_pin(device, UPLOAD_SLOTS * bytes, &buffer->uploads->slots);
    return tc_opencl_check(device, code, action);
}

static void destroy_ring(const OpenclDevice *device, UploadRing *ring) {
    for (int slot = 0; slot < UPLOAD_SLOTS; slot++) {
        finish_event(device, &ring->events[slot]);
    }
    tc_opencl_unpin(device, &ring->slots);
    tc_free(device->host, ring);
}

tricot_status tc_opencl_create_buffer(NativeDevice *handle, uint32_t id, size_t elements,
                                      NativeBuffer **created) {
    OpenclDevice *device = handle;
    const GpuBufferEntry *entry = &tc_gpu_buffers[id];
    const size_t bytes = elements * entry->stride;
    if (bytes > device->largest_buffer) {
        return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                       "buffer %s needs %zu bytes, past this OpenCL device's limit of %llu",
                       entry->name, bytes, (unsigned long long)device->largest_buffer);
    }
    OpenclBuffer *buffer = tc_allocate(device->host, 1, sizeof *buffer);
    TRY(allocated(buffer));
    char action[128];
    snprintf(action, sizeof action, "allocate %zu bytes for buffer %s", bytes, entry->name);
    tricot_status status =
        tc_opencl_check(device, allocate_zeros(device, bytes, &buffer->memory), action);
    if (status == TRICOT_OK && entry->streamed) {
        status = create_ring(device, buffer, bytes, action);
    }
    if (status != TRICOT_OK) {
        tc_opencl_destroy_buffer(device, buffer);
        return status;
    }
    *created = buffer;
    return TRICOT_OK;
}

void tc_opencl_destroy_buffer(NativeDevice *handle, NativeBuffer *target) {
    OpenclDevice *device = handle;
    OpenclBuffer *buffer = target;
    if (!buffer) {
        return;
    }
    if (buffer->uploads) {
        destroy_ring(device, buffer->uploads);
    }
    if (buffer->memory) {
        device->api.clReleaseMemObject(buffer->memory);
    }
    tc_free(device->host, buffer);
}

/* For when the host is more steps ahead than the ring has slots: the driver keeps the copy. */
static cl_int upload_through_driver(const OpenclDevice *device, cl_mem target, size_t offset,
                                    size_t bytes, const void *data) {
    const OpenclApi *api = &device->api;
    cl_int code = CL_SUCCESS;
    cl_mem copy = api->clCreateBuffer(device->context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR,
                                      bytes, (void *)data, &code);
    if (code == CL_SUCCESS) {
        code =
            api->clEnqueueCopyBuffer(device->queue, copy, target, 0, offset, bytes, 0, NULL, NULL);
        api->clReleaseMemObject(copy);
    }
    return code;
}

static cl_int upload_without_waiting(const OpenclDevice *device, const OpenclBuffer *buffer,
                                     size_t offset, size_t bytes, const void *data) {
    UploadRing *ring = buffer->uploads;
    cl_event *event = &ring->events[ring->next];
    const cl_int progress = progress_of(device, *event);
    if (progress < 0) {
        return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
    }
    if (progress != CL_COMPLETE) {
        return upload_through_driver(device, buffer->memory, offset, bytes, data);
    }
    forget_event(device, event);
    unsigned char *slot = ring->slots.bytes + ring->next * (ring->slots.size / UPLOAD_SLOTS);
    ring->next = (ring->next + 1) % UPLOAD_SLOTS;
    memcpy(slot, data, bytes);
    return device->api.clEnqueueWriteBuffer(device->queue, buffer->memory, CL_FALSE, offset, bytes,
                                            slot, 0, NULL, event);
}

tricot_status tc_opencl_write(NativeDevice *handle, NativeBuffer *target, size_t offset,
                              size_t bytes, const void *data) {
    const OpenclDevice *device = handle;
    const OpenclBuffer *buffer = target;
    if (bytes == 0) {
        return TRICOT_OK;
    }
    const cl_int code =
        buffer->uploads ? upload_without_waiting(device, buffer, offset, bytes, data)
                        : device->api.clEnqueueWriteBuffer(device->queue, buffer->memory, CL_TRUE,
                                                           offset, bytes, data, 0, NULL, NULL);
    return tc_opencl_check(device, code, "write a buffer");
}

tricot_status tc_opencl_read(NativeDevice *handle, NativeBuffer *source, size_t offset,
                             size_t bytes, void *data) {
    const OpenclDevice *device = handle;
    const OpenclBuffer *buffer = source;
    if (bytes == 0) {
        return TRICOT_OK;
    }
    const cl_int code = device->api.clEnqueueReadBuffer(device->queue, buffer->memory, CL_TRUE,
                                                        offset, bytes, data, 0, NULL, NULL);
    return tc_opencl_check(device, code, "read a buffer");
}

tricot_status tc_opencl_copy(NativeDevice *handle, NativeBuffer *to, size_t to_offset,
                             NativeBuffer *from, size_t from_offset, size_t bytes) {
    const OpenclDevice *device = handle;
    const cl_int code = device->api.clEnqueueCopyBuffer(
        device->queue, ((OpenclBuffer *)from)->memory, ((OpenclBuffer *)to)->memory, from_offset,
        to_offset, bytes, 0, NULL, NULL);
    return tc_opencl_check(device, code, "copy a buffer");
}

void tc_opencl_free_readback(OpenclDevice *device, Readback copy) {
    finish_event(device, &device->readbacks[copy].arrival);
    tc_opencl_unpin(device, &device->readbacks[copy].memory);
}

/* The queue keeps its order, so a copy may overwrite one that is still on its way. */
tricot_status tc_opencl_begin_readback(NativeDevice *handle, Readback copy, NativeBuffer *source,
                                       size_t offset, size_t bytes) {
    OpenclDevice *device = handle;
    const OpenclBuffer *buffer = source;
    OpenclReadback *readback = &device->readbacks[copy];
    if (bytes > readback->memory.size) {
        PinnedMemory memory;
        TRY(tc_opencl_check(device, tc_opencl_pin(device, bytes, &memory), "begin a readback"));
        tc_opencl_free_readback(device, copy);
        readback->memory = memory;
    }
    cl_event arrival = NULL;
    cl_int code = device->api.clEnqueueReadBuffer(device->queue, buffer->memory, CL_FALSE, offset,
                                                  bytes, readback->memory.bytes, 0, NULL, &arrival);
    if (code == CL_SUCCESS) {
        forget_event(device, &readback->arrival);
        readback->arrival = arrival;
        code = device->api.clFlush(device->queue);
    }
    return tc_opencl_check(device, code, "begin a readback");
}

tricot_status tc_opencl_poll_readback(NativeDevice *handle, Readback copy, size_t offset,
                                      size_t bytes, void *data) {
    const OpenclDevice *device = handle;
    const cl_int progress = progress_of(device, device->readbacks[copy].arrival);
    if (progress < 0) {
        return tc_opencl_check_work(device, progress, "finish a readback");
    }
    if (progress != CL_COMPLETE) {
        return tc_fail(device->host, TRICOT_NOT_READY, "the readback has not arrived yet");
    }
    memcpy(data, device->readbacks[copy].memory.bytes + offset, bytes);
    return TRICOT_OK;
}
