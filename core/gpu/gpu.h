/* The backend that every GPU shares. It keeps buffers in heaps, turns dispatches into launches,
 * fuses those, and leaves the rest to a Driver. docs/gpu.md describes the shapes of a launch. */
#ifndef TRICOT_CORE_GPU_GPU_H
#define TRICOT_CORE_GPU_GPU_H

#include "core/gpu/heaps.h"
#include "core/gpu/table.h"

/* The launches for some dispatches, as the driver has them. */
typedef struct {
    uint32_t first;
    uint32_t count; /* of dispatches; 0 if it is not loaded */
    bool ready;     /* the driver has it; until then it is only scheduled */
    LaunchList list;
    Table table; /* a copy of what is on the device */
    GpuBuffer *table_buffer;
} LoadedList;

typedef struct {
    Heaps heaps; /* which know the host, the driver and its device */
    Shaping shaping;
    Tiling tiling;
    const Program *program;
    LoadedList lists[LIST_SINGLE];
    LaunchList single; /* a launch of one of those, by itself */
    bool isolates;
    uint32_t launches; /* in the latest step */
    KernelCode shown;  /* by the latest tricot_inspect_kernel */
} Gpu;

bool tc_check_group_size(Host *host, uint32_t size);

tricot_status tc_gpu_open(const Driver *driver, Host *host, const DeviceRequest *request,
                          Device **device, tricot_device_info *info);
void tc_gpu_close(Device *device);
tricot_status tc_gpu_create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer);
void tc_gpu_destroy_buffer(Device *device, DeviceBuffer *buffer);
tricot_status tc_gpu_write(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                           const void *data);
tricot_status tc_gpu_read(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                          void *data);
tricot_status tc_gpu_begin_readback(Device *device, Readback copy, DeviceBuffer *buffer,
                                    size_t bytes);
tricot_status tc_gpu_poll_readback(Device *device, Readback copy, size_t offset, size_t bytes,
                                   void *data);
tricot_status tc_gpu_bind(Device *device, const Program *program);
tricot_status tc_gpu_run(Device *device, uint32_t first, uint32_t count, double *seconds);
tricot_status tc_gpu_wait(Device *device);
Usage tc_gpu_usage(Device *device);

/* The list of some dispatches, scheduled and with its table uploaded. It lasts until the next
 * run. */
tricot_status tc_gpu_list(Gpu *gpu, uint32_t first, uint32_t count, const LoadedList **list);
/* One of tc_gpu_buffers as that list has it, or all zero. */
GpuBuffer tc_find_gpu_buffer(const Gpu *gpu, const LoadedList *list, uint32_t id);
/* These two serve tricot_inspect_schedule and tricot_inspect_run_launch, whose launch is a
 * batch. */
tricot_status tc_gpu_batches(Gpu *gpu, uint32_t first, uint32_t count, uint32_t *batch_of,
                             uint32_t *kernels, uint32_t *batch_count);
tricot_status tc_gpu_run_batch(Gpu *gpu, uint32_t first, uint32_t count, uint32_t batch);

/* A Backend, whose `opener` calls tc_gpu_open with its driver. */
#define GPU_BACKEND(backend_name, counter, inspector, opener)                                      \
    {                                                                                              \
        .name = (backend_name), .real_size = sizeof(float), .is_gpu = true,                        \
        .count_devices = (counter), .inspect_drivers = (inspector), .open = (opener),              \
        .close = tc_gpu_close, .create_buffer = tc_gpu_create_buffer,                              \
        .destroy_buffer = tc_gpu_destroy_buffer, .write = tc_gpu_write, .read = tc_gpu_read,       \
        .begin_readback = tc_gpu_begin_readback, .poll_readback = tc_gpu_poll_readback,            \
        .bind = tc_gpu_bind, .run = tc_gpu_run, .wait = tc_gpu_wait, .usage = tc_gpu_usage         \
    }

static inline NativeDevice *native_device(Device *device) {
    return ((Gpu *)device)->heaps.device;
}

#endif
