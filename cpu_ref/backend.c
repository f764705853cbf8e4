/* The tables of cpu, cpu-scalar and cpu-f64. A buffer is plain memory, and work is done at once. */
#include "core/device/backend.h"
#include "cpu_ref/dispatch.h"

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

typedef struct {
    Cpu cpu;
    Wavefront wavefront;
    size_t real_size;
    uint32_t launches; /* in the latest step */
    void *readbacks[READBACK_COUNT];
    size_t readback_sizes[READBACK_COUNT];
} CpuDevice;

static tricot_status count_devices(Host *host, uint32_t *count) {
    (void)host;
    *count = 1;
    return TRICOT_OK;
}

static tricot_status open_device(Host *host, Path path, size_t real_size,
                                 const tricot_world_options *options, Device **device,
                                 tricot_device_info *info) {
    const Threads threads = {.count = options->threads > 0 ? options->threads : tc_cpu_cores(),
                             .parallel_for = options->parallel_for,
                             .user = host->user};
    const CpuDevice opened = {.cpu = {.host = host,
                                      .path = path,
                                      .threads = threads,
                                      .fuses = options->launches != TRICOT_LAUNCHES_PLAIN},
                              .wavefront = tc_wavefront_start(),
                              .real_size = real_size};
    tc_processor_name(info->name, sizeof info->name);
    snprintf(info->driver, sizeof info->driver, "%s, %s", COMPILER, path.name);
    *device = tc_duplicate(host, &opened, 1, sizeof opened);
    return allocated(*device);
}

static tricot_status open_vectors(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    const tricot_world_options *options = request->options;
    Path path;
    TRY(tc_vector_path(host, options->simd, options->math, &path));
    return open_device(host, path, sizeof(float), options, device, info);
}

static tricot_status open_scalar(Host *host, const DeviceRequest *request, Device **device,
                                 tricot_device_info *info) {
    const Path path = tc_scalar_path(request->options->math);
    return open_device(host, path, sizeof(float), request->options, device, info);
}

static tricot_status open_float64(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    return open_device(host, tc_float64_path(), sizeof(double), request->options, device, info);
}

static void close_device(Device *device) {
    CpuDevice *own = device;
    tc_wavefront_free(&own->wavefront, own->cpu.host);
    for (Readback copy = 0; copy < READBACK_COUNT; copy++) {
        tc_free(own->cpu.host, own->readbacks[copy]);
    }
    tc_free(own->cpu.host, own);
}

/* Large blocks all start at one place in a page, where their elements would share cache sets and a
 * store to one would hold up loads from the rest. So each buffer is indented by another amount,
 * which the word before it records. */
static tricot_status create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer) {
    CpuDevice *own = device;
    const size_t size = tc_element_size(id, own->real_size);
    const size_t indent = LINE_BYTES * (1 + (elements >= LARGE_BUFFER ? (size_t)id * 23 % 64 : 0));
    /* The last vector of a grid's links may read past the end. */
    char *block = tc_allocate(own->cpu.host, indent / size + elements + MAX_LANES, size);
    *buffer = block ? block + indent : NULL;
    if (block) {
        ((size_t *)*buffer)[-1] = indent;
    }
    return allocated(block);
}

static void destroy_buffer(Device *device, DeviceBuffer *buffer) {
    tc_free(((CpuDevice *)device)->cpu.host, (char *)buffer - ((size_t *)buffer)[-1]);
}

static tricot_status write_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                  const void *data) {
    CpuDevice *own = device;
    tc_wavefront_note_write(&own->wavefront, own->cpu.program, buffer, offset, bytes);
    memcpy((char *)buffer + offset, data, bytes);
    return TRICOT_OK;
}

static tricot_status read_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                 void *data) {
    (void)device;
    memcpy(data, (const char *)buffer + offset, bytes);
    return TRICOT_OK;
}

static tricot_status begin_readback(Device *device, Readback copy, DeviceBuffer *buffer,
                                    size_t bytes) {
    CpuDevice *own = device;
    if (own->readback_sizes[copy] < bytes) {
        tc_free(own->cpu.host, own->readbacks[copy]);
        own->readbacks[copy] = tc_allocate(own->cpu.host, bytes, 1);
        own->readback_sizes[copy] = own->readbacks[copy] ? bytes : 0;
    }
    return own->readbacks[copy] ? read_buffer(device, buffer, 0, bytes, own->readbacks[copy])
                                : TRICOT_ERROR_MEMORY;
}

static tricot_status poll_readback(Device *device, Readback copy, size_t offset, size_t bytes,
                                   void *data) {
    return read_buffer(device, ((CpuDevice *)device)->readbacks[copy], offset, bytes, data);
}

static tricot_status bind_program(Device *device, const Program *program) {
    CpuDevice *own = device;
    own->cpu.program = program;
    return tc_wavefront_bind(&own->wavefront, &own->cpu);
}

static tricot_status run_dispatches(Device *device, uint32_t first, uint32_t count,
                                    double *seconds) {
    CpuDevice *own = device;
    Cpu *cpu = &own->cpu;
    TRY(own->wavefront.stale ? tc_wavefront_bind(&own->wavefront, cpu) : TRICOT_OK);
    if (count == 0) {
        return TRICOT_OK;
    }
    const Dispatch *dispatches = cpu->program->dispatches + first;
    tc_cpu_enter_solver_mode(&cpu->threads);
    if (seconds) {
        for (uint32_t i = 0; i < count; i++) {
            const double start = tc_cpu_seconds();
            tc_cpu_run(cpu, &own->wavefront, dispatches + i, 1);
            seconds[i] = tc_cpu_seconds() - start;
        }
    } else {
        const uint32_t launches = tc_cpu_run(cpu, &own->wavefront, dispatches, count);
        own->launches =
            first == 0 && count + 1 == cpu->program->dispatch_count ? launches : own->launches;
    }
    tc_cpu_leave_solver_mode(&cpu->threads);
    return TRICOT_OK;
}

static tricot_status wait_for_device(Device *device) {
    (void)device;
    return TRICOT_OK;
}

static Usage usage_of(Device *device) {
    return (Usage){.launches = ((CpuDevice *)device)->launches};
}

#define CPU_BACKEND(backend_name, real, opener)                                                    \
    {                                                                                              \
        .name = (backend_name), .real_size = sizeof(real), .count_devices = count_devices,         \
        .open = (opener), .close = close_device, .create_buffer = create_buffer,                   \
        .destroy_buffer = destroy_buffer, .write = write_buffer, .read = read_buffer,              \
        .begin_readback = begin_readback, .poll_readback = poll_readback, .bind = bind_program,    \
        .run = run_dispatches, .wait = wait_for_device, .usage = usage_of                          \
    }

const Backend tc_cpu_backend = CPU_BACKEND("cpu", float, open_vectors);
const Backend tc_cpu_scalar_backend = CPU_BACKEND("cpu-scalar", float, open_scalar);
const Backend tc_cpu_f64_backend = CPU_BACKEND("cpu-f64", double, open_float64);
