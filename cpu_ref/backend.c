/* The tables of cpu, cpu-scalar and cpu-f64. A buffer is plain memory, and work is done at once. */
#include "cpu_ref/device.h"

#include <stdio.h>
#include <string.h>

#if defined(__clang__)
#define COMPILER "Clang " __clang_version__
#elif defined(__GNUC__)
#define COMPILER "GCC " __VERSION__
#else
#define COMPILER "C11"
#endif

enum {
    LINE_BYTES = 64,
    LARGE_BUFFER = 4096 /* elements */
};

static tricot_status count_devices(Host *host, uint32_t *count) {
    (void)host;
    *count = 1;
    return TRICOT_OK;
}

static tricot_status open_device(CpuDevice wanted, const DeviceRequest *request, Device **device,
                                 tricot_device_info *info) {
    const tricot_world_options *options = request->options;
    wanted.threads = options->threads > 0 ? options->threads : tc_cpu_cores();
    wanted.parallel_for = options->parallel_for;
    tc_processor_name(info->name, sizeof info->name);
    snprintf(info->driver, sizeof info->driver, "%s, %s", COMPILER, wanted.path.name);
    *device = tc_duplicate(wanted.host, &wanted, 1, sizeof wanted);
    return allocated(*device);
}

static tricot_status open_vectors(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    CpuDevice wanted = {.host = host, .real_size = sizeof(float)};
    const tricot_status status =
        tc_vector_path(host, request->options->simd, request->options->math, &wanted.path);
    return status == TRICOT_OK ? open_device(wanted, request, device, info) : status;
}

static tricot_status open_scalar(Host *host, const DeviceRequest *request, Device **device,
                                 tricot_device_info *info) {
    const CpuDevice wanted = {
        .host = host, .path = tc_scalar_path(request->options->math), .real_size = sizeof(float)};
    return open_device(wanted, request, device, info);
}

static tricot_status open_float64(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    const CpuDevice wanted = {.host = host, .path = tc_float64_path(), .real_size = sizeof(double)};
    return open_device(wanted, request, device, info);
}

static void close_device(Device *device) {
    CpuDevice *cpu = device;
    tc_cpu_free_plan(cpu);
    tc_free(cpu->host, cpu->readback);
    tc_free(cpu->host, cpu);
}

/* Large blocks all start at one place in a page, where their elements would share cache sets and a
 * store to one would hold up loads from the rest. So each buffer is indented by another amount,
 * which the word before it records. */
static tricot_status create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer) {
    CpuDevice *cpu = device;
    const size_t size = tc_element_size(id, cpu->real_size);
    const size_t indent = LINE_BYTES * (1 + (elements >= LARGE_BUFFER ? (size_t)id * 23 % 64 : 0));
    /* A sweep's last vector may read past the end. */
    char *block = tc_allocate(cpu->host, indent / size + elements + MAX_LANES, size);
    *buffer = block ? block + indent : NULL;
    if (block) {
        ((size_t *)*buffer)[-1] = indent;
    }
    return allocated(block);
}

static void destroy_buffer(Device *device, DeviceBuffer *buffer) {
    tc_free(((CpuDevice *)device)->host, (char *)buffer - ((size_t *)buffer)[-1]);
}

static tricot_status write_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                  const void *data) {
    tc_cpu_note_write(device, buffer);
    memcpy((char *)buffer + offset, data, bytes);
    return TRICOT_OK;
}

static tricot_status read_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                 void *data) {
    (void)device;
    memcpy(data, (const char *)buffer + offset, bytes);
    return TRICOT_OK;
}

static tricot_status begin_readback(Device *device, DeviceBuffer *buffer, size_t bytes) {
    CpuDevice *cpu = device;
    if (cpu->readback_size < bytes) {
        tc_free(cpu->host, cpu->readback);
        cpu->readback = tc_allocate(cpu->host, bytes, 1);
        cpu->readback_size = cpu->readback ? bytes : 0;
    }
    return cpu->readback ? read_buffer(device, buffer, 0, bytes, cpu->readback)
                         : TRICOT_ERROR_MEMORY;
}

static tricot_status poll_readback(Device *device, size_t offset, size_t bytes, void *data) {
    return read_buffer(device, ((CpuDevice *)device)->readback, offset, bytes, data);
}

static tricot_status bind_program(Device *device, const Program *program) {
    CpuDevice *cpu = device;
    cpu->program = program;
    return tc_cpu_plan(cpu);
}

static tricot_status run_dispatches(Device *device, uint32_t first, uint32_t count,
                                    double *seconds) {
    CpuDevice *cpu = device;
    const tricot_status status = cpu->plan.stale ? tc_cpu_plan(cpu) : TRICOT_OK;
    if (status != TRICOT_OK) {
        return status;
    }
    const Dispatch *dispatches = cpu->program->dispatches + first;
    for (uint32_t done = 0; done < count;) {
        const Dispatch *next = dispatches + done;
        if (seconds) {
            const double start = tc_cpu_seconds();
            tc_cpu_run_dispatch(cpu, next);
            seconds[done++] = tc_cpu_seconds() - start;
        } else {
            done += tc_cpu_run_fused(cpu, next, count - done);
        }
        tc_cpu_note_dispatches(cpu, next, dispatches + done);
    }
    return TRICOT_OK;
}

static tricot_status wait_for_device(Device *device) {
    (void)device;
    return TRICOT_OK;
}

#define CPU_BACKEND(backend_name, real, opener)                                                    \
    {                                                                                              \
        .name = (backend_name), .real_size = sizeof(real), .count_devices = count_devices,         \
        .open = (opener), .close = close_device, .create_buffer = create_buffer,                   \
        .destroy_buffer = destroy_buffer, .write = write_buffer, .read = read_buffer,              \
        .begin_readback = begin_readback, .poll_readback = poll_readback, .bind = bind_program,    \
        .run = run_dispatches, .wait = wait_for_device                                             \
    }

const Backend tc_cpu_backend = CPU_BACKEND("cpu", float, open_vectors);
const Backend tc_cpu_scalar_backend = CPU_BACKEND("cpu-scalar", float, open_scalar);
const Backend tc_cpu_f64_backend = CPU_BACKEND("cpu-f64", double, open_float64);
