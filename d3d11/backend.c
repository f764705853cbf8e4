/* The Direct3D 11 backend's table, and the opening and closing of a device. */
#include "d3d11/device.h"

extern const Backend tc_d3d11_backend;

static void close_device(Device *handle) {
    D3d11Device *device = handle;
    tc_d3d11_free_constants(device);
    tc_free_launches(&device->launches);
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        tc_release(device->shaders[pass]);
    }
    tc_release(device->staging.resource);
    for (Readback copy = 0; copy < READBACK_COUNT; copy++) {
        tc_release(device->readbacks[copy].resource);
    }
    tc_release(device->idle_state);
    tc_release(device->shared_context);
    tc_release(device->context);
    tc_release(device->native);
    tc_free(device->host, device);
}

static tricot_status open_device(Host *host, const DeviceRequest *request, Device **opened,
                                 tricot_device_info *info) {
    D3d11Device *device = tc_allocate(host, 1, sizeof *device);
    TRY(allocated(device));
    const tricot_world_options *options = request->options;
    device->host = host;
    device->fast = options->math == TRICOT_MATH_FAST;
    device->launches =
        (Launches){host, &tc_d3d11_backend, device, .group_size = options->group_size,
                   .max_groups = options->max_groups};

    const tricot_status status =
        request->native_device
            ? tc_d3d11_adopt_device(device, request->native_device, request->native_queue)
            : tc_d3d11_create_device(device, request->index);
    if (status != TRICOT_OK) {
        close_device(device);
        return status;
    }
    tc_d3d11_describe(device, info);
    *opened = device;
    return TRICOT_OK;
}

const Backend tc_d3d11_backend = {
    .name = "d3d11",
    .real_size = sizeof(float),
    .count_devices = tc_d3d11_count_devices,
    .open = open_device,
    .close = close_device,
    .create_buffer = tc_d3d11_create_buffer,
    .destroy_buffer = tc_d3d11_destroy_buffer,
    .write = tc_d3d11_write,
    .read = tc_d3d11_read,
    .begin_readback = tc_d3d11_begin_readback,
    .poll_readback = tc_d3d11_poll_readback,
    .bind = tc_d3d11_bind,
    .run = tc_d3d11_run,
    .wait = tc_d3d11_wait,
};
