/* Page-locked host memory, for the transfers that must not wait.
 *
 * A driver may block on a transfer to or from pageable memory even when it is asked not to.
 * OpenCL's way to page-locked memory is to map a CL_MEM_ALLOC_HOST_PTR buffer. */
#include "opencl/device.h"

cl_int tc_opencl_pin(const OpenclDevice *device, size_t bytes, PinnedMemory *pinned) {
    const OpenclApi *api = &device->api;
    cl_int code = CL_SUCCESS;
    *pinned = (PinnedMemory){0};
    cl_mem owner = api->clCreateBuffer(device->context, CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR,
                                       bytes, NULL, &code);
    if (code != CL_SUCCESS) {
        return code;
    }
    void *mapped =
        api->clEnqueueMapBuffer(device->side_queue, owner, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0,
                                bytes, 0, NULL, NULL, &code);
    if (code == CL_SUCCESS) {
        *pinned = (PinnedMemory){owner, mapped, bytes};
    } else {
        api->clReleaseMemObject(owner);
    }
    return code;
}

void tc_opencl_unpin(const OpenclDevice *device, PinnedMemory *pinned) {
    if (pinned->owner) {
        device->api.clEnqueueUnmapMemObject(device->side_queue, pinned->owner, pinned->bytes, 0,
                                            NULL, NULL);
        device->api.clFlush(device->side_queue);
        device->api.clReleaseMemObject(pinned->owner);
    }
    *pinned = (PinnedMemory){0};
}
