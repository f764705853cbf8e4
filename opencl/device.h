/* An open OpenCL device, and the functions that make up its backend table. */
#ifndef TRICOT_OPENCL_DEVICE_H
#define TRICOT_OPENCL_DEVICE_H

#include "opencl/api.h"
#include "opencl/buffer.h"

/* The build embeds every kernel, preprocessed for each math mode, and then their entry points, of
 * which defining PASS_name selects one. */
extern const unsigned char tc_opencl_strict_kernels[], tc_opencl_fast_kernels[];
extern const unsigned char tc_opencl_entries[];

typedef struct {
    cl_kernel kernel; /* NULL until a program needs it */
    size_t largest_group;
    bool bound; /* whether its arguments are the bound program's buffers */
} OpenclPass;

typedef struct {
    void *memory;
    size_t capacity;
    cl_event arrival;
} OpenclReadback;

typedef struct {
    Host *host;
    OpenclApi api;
    cl_device_id id;
    cl_context context;
    cl_command_queue queue;
    bool profiling; /* whether the queue times its commands */
    /* A driver on the CPU makes a kernel's code at its first launch and caches it by program, so
     * one program with every pass costs least there. Others get only the passes in use. */
    bool compiles_lazily;
    bool fast;
    Launches launches;
    cl_ulong largest_buffer;
    const char *source; /* the kernels, unless a test puts a faulty text in their place */
    OpenclPass passes[PASS_COUNT];
    const Program *program;
    OpenclReadback readbacks[READBACK_COUNT];
} OpenclDevice;

/* discovery.c: counts the devices of all platforms, GPUs first, and finds the one at `index`. */
tricot_status tc_opencl_find(Host *host, const OpenclApi *api, uint32_t index, cl_device_id *id,
                             uint32_t *count);
void tc_opencl_describe(const OpenclDevice *device, tricot_device_info *info);

/* buffers.c */
tricot_status tc_opencl_create_buffer(Device *handle, BufferId id, size_t elements,
                                      DeviceBuffer **created);
void tc_opencl_destroy_buffer(Device *handle, DeviceBuffer *target);
tricot_status tc_opencl_write(Device *handle, DeviceBuffer *target, size_t offset, size_t bytes,
                              const void *data);
tricot_status tc_opencl_read(Device *handle, DeviceBuffer *source, size_t offset, size_t bytes,
                             void *data);
tricot_status tc_opencl_begin_readback(Device *handle, Readback copy, DeviceBuffer *source,
                                       size_t bytes);
tricot_status tc_opencl_poll_readback(Device *handle, Readback copy, size_t offset, size_t bytes,
                                      void *data);
void tc_opencl_free_readback(OpenclDevice *device, Readback copy);

/* kernels.c */
tricot_status tc_opencl_bind(Device *handle, const Program *program);
tricot_status tc_opencl_run(Device *handle, uint32_t first, uint32_t count, double *seconds);

#endif
