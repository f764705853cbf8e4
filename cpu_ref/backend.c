/* The tables of cpu, cpu-scalar and cpu-f64. A buffer is plain memory, and work is done at once. */
#include "core/device/backend.h"
#include "cpu_ref/dispatch.h"
#include "cpu_ref/schedule.h"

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
    Threads threads;
    Schedule schedule;
    size_t real_size;
    Usage usage;
    void *readbacks[READBACK_COUNT];
    size_t readback_sizes[READBACK_COUNT];
} CpuDevice;

/* Stands just before a buffer's first element. */
typedef struct {
    uint32_t indent;
    BufferId id;
} Label;

static Label *label_of(DeviceBuffer *buffer) {
    return (Label *)buffer - 1;
}

static tricot_status count_devices(Host *host, uint32_t *count) {
    (void)host;
    *count = 1;
    return TRICOT_OK;
}

static void close_device(Device *device) {
    CpuDevice *own = device;
    tc_unbind_schedule(&own->schedule, own->cpu.host);
    tc_close_threads(&own->threads, own->cpu.host);
    for (Readback copy = 0; copy < READBACK_COUNT; copy++) {
        tc_free(own->cpu.host, own->readbacks[copy]);
    }
    tc_free(own->cpu.host, own);
}

static tricot_status open_device(Cpu cpu, size_t real_size, const tricot_world_options *options,
                                 Device **device, tricot_device_info *info) {
    tc_processor_name(info->name, sizeof info->name);
    snprintf(info->driver, sizeof info->driver, "%s, %s", COMPILER, cpu.path.name);
    CpuDevice *own = tc_allocate(cpu.host, 1, sizeof *own);
    TRY(allocated(own));
    own->cpu = cpu;
    own->real_size = real_size;
    const tricot_status status = tc_open_threads(&own->threads, cpu.host, options);
    if (status != TRICOT_OK) {
        close_device(own);
    }
    *device = status == TRICOT_OK ? own : NULL;
    return status;
}

static tricot_status open_vectors(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    const tricot_world_options *options = request->options;
    Cpu cpu = {.host = host, .fuses = options->launches != TRICOT_LAUNCHES_PLAIN};
    TRY(tc_vector_path(host, options->simd, options->math, &cpu.path));
    return open_device(cpu, sizeof(float), options, device, info);
}

/* The two references fuse nothing, so they check the schedule too. */
static tricot_status open_scalar(Host *host, const DeviceRequest *request, Device **device,
                                 tricot_device_info *info) {
    const Cpu cpu = {.host = host, .path = tc_scalar_path(request->options->math)};
    return open_device(cpu, sizeof(float), request->options, device, info);
}

static tricot_status open_float64(Host *host, const DeviceRequest *request, Device **device,
                                  tricot_device_info *info) {
    const Cpu cpu = {.host = host, .path = tc_float64_path()};
    return open_device(cpu, sizeof(double), request->options, device, info);
}

/* Large blocks all start at one place in a page, where their elements would share cache sets and a
 * store to one would hold up loads from the rest. So each buffer is indented by another amount. */
static tricot_status create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer) {
    CpuDevice *own = device;
    const size_t size = tc_element_size(id, own->real_size);
    const size_t indent = LINE_BYTES * (1 + (elements >= LARGE_BUFFER ? (size_t)id * 23 % 64 : 0));
    /* The last vector of a grid's links may read past the end. */
    char *block = tc_allocate(own->cpu.host, indent / size + elements + MAX_LANES, size);
    *buffer = block ? block + indent : NULL;
    if (block) {
        *label_of(*buffer) = (Label){(uint32_t)indent, id};
    }
    return allocated(block);
}

static void destroy_buffer(Device *device, DeviceBuffer *buffer) {
    tc_free(((CpuDevice *)device)->cpu.host, (char *)buffer - label_of(buffer)->indent);
}

static tricot_status write_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                  const void *data) {
    CpuDevice *own = device;
    Cpu *cpu = &own->cpu;
    const BufferId id = label_of(buffer)->id;
    /* A buffer that is not yet in the program is only being given a copy of the one that is. */
    if (tc_buffers[id].role == TRICOT_BUFFER_MODEL && !tc_buffers[id].streamed &&
        (!cpu->program || buffer == cpu->program->buffers[id])) {
        const size_t size = tc_element_size(id, own->real_size);
        cpu->written[id] = widened(cpu->written[id], (uint32_t)(offset / size),
                                   (uint32_t)((offset % size + bytes + size - 1) / size));
        own->schedule.current = false;
    }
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
    return tc_bind_schedule(&own->schedule, &own->cpu, own->threads.most);
}

typedef struct {
    CpuDevice *device;
    const Dispatch *first;
    const Dispatch *end;
    double *seconds;
    uint32_t launches;
} Run;

static void lead_run(void *context) {
    Run *run = context;
    CpuDevice *own = run->device;
    if (!run->seconds) {
        run->launches = tc_run_schedule(&own->schedule, &own->threads, run->first, run->end);
    }
    for (const Dispatch *dispatch = run->first; run->seconds && dispatch < run->end; dispatch++) {
        const double start = tc_cpu_seconds();
        tc_run_schedule(&own->schedule, &own->threads, dispatch, dispatch + 1);
        *run->seconds++ = tc_cpu_seconds() - start;
    }
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the run writes the seconds */
static tricot_status run_dispatches(Device *device, uint32_t first, uint32_t count,
                                    double *seconds) {
    CpuDevice *own = device;
    const Program *program = own->cpu.program;
    TRY(own->schedule.current ? TRICOT_OK : bind_program(own, program));
    Run run = {own, program->dispatches + first, program->dispatches + first + count, seconds, 0};
    tc_with_threads(&own->threads, tc_useful_threads(run.first, run.end), lead_run, &run);
    if (!seconds && first == 0 && count == step_length(program)) {
        own->usage = (Usage){.launches = run.launches,
                             .barriers = own->threads.barriers,
                             .shared_seconds = own->threads.shared_seconds};
    }
    return TRICOT_OK;
}

static tricot_status wait_for_device(Device *device) {
    (void)device;
    return TRICOT_OK;
}

static Usage usage_of(Device *device) {
    return ((CpuDevice *)device)->usage;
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
