/* Compiles the passes that a program needs, and queues and times its dispatches. */
#include "opencl/device.h"

#include <math.h>
#include <stdio.h>

enum {
    MAX_NAME = 64 /* of a pass, with its prefix or suffix */
};

static tricot_status explain_build(OpenclDevice *device, cl_program built) {
    size_t size = 0;
    device->api.clGetProgramBuildInfo(built, device->id, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
    char *log = tc_allocate(device->host, size + 1, 1);
    if (log) {
        device->api.clGetProgramBuildInfo(built, device->id, CL_PROGRAM_BUILD_LOG, size, log, NULL);
    }
    tc_explain(device->host, "the OpenCL driver cannot compile the kernels: %s", log ? log : "");
    tc_free(device->host, log);
    return TRICOT_ERROR_UNAVAILABLE;
}

static tricot_status build(OpenclDevice *device, const bool *wanted, cl_program *built) {
    char options[128 + PASS_COUNT * MAX_NAME];
    int length = snprintf(options, sizeof options, "-cl-std=CL1.2 -cl-denorms-are-zero -w%s",
                          device->fast ? " -cl-mad-enable" : "");
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        if (wanted[pass]) {
            length += snprintf(options + length, MAX_NAME, " -D PASS_%.48s", tc_passes[pass].name);
        }
    }
    cl_int code = CL_SUCCESS;
    const char *sources[] = {device->source, (const char *)tc_opencl_entries};
    *built = device->api.clCreateProgramWithSource(device->context, 2, sources, NULL, &code);
    if (code == CL_SUCCESS) {
        code = device->api.clBuildProgram(*built, 1, &device->id, options, NULL, NULL);
    }
    return code == CL_BUILD_PROGRAM_FAILURE
               ? explain_build(device, *built)
               : tc_opencl_check(device->host, code, "compile the kernels");
}

static cl_int create_kernel(OpenclDevice *device, cl_program built, uint32_t id) {
    OpenclPass *pass = &device->passes[id];
    char entry[MAX_NAME];
    snprintf(entry, sizeof entry, "%s_entry", tc_passes[id].name);
    cl_int code = CL_SUCCESS;
    pass->kernel = device->api.clCreateKernel(built, entry, &code);
    if (code == CL_SUCCESS) {
        code = device->api.clGetKernelWorkGroupInfo(pass->kernel, device->id,
                                                    CL_KERNEL_WORK_GROUP_SIZE, sizeof(size_t),
                                                    &pass->largest_group, NULL);
    }
    return code;
}

static tricot_status compile_missing(OpenclDevice *device, const bool *used) {
    bool wanted[PASS_COUNT];
    bool needed = false;
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        wanted[pass] = !device->passes[pass].kernel && (used[pass] || device->compiles_lazily);
        needed = needed || wanted[pass];
    }
    if (!needed) {
        return TRICOT_OK;
    }
    cl_program built = NULL;
    tricot_status status = build(device, wanted, &built);
    for (uint32_t pass = 0; status == TRICOT_OK && pass < PASS_COUNT; pass++) {
        const cl_int code = wanted[pass] ? create_kernel(device, built, pass) : CL_SUCCESS;
        status = tc_opencl_check(device->host, code, "create a kernel");
    }
    if (built) {
        device->api.clReleaseProgram(built);
    }
    return status;
}

tricot_status tc_opencl_bind(Device *handle, const Program *program) {
    OpenclDevice *device = handle;
    bool used[PASS_COUNT] = {false};
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        used[program->dispatches[i].pass] = true;
    }
    TRY(compile_missing(device, used));
    for (uint32_t id = 0; id < PASS_COUNT; id++) {
        OpenclPass *pass = &device->passes[id];
        if (used[id] && device->launches.group_size > pass->largest_group) {
            return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                           "group_size is %u, past this OpenCL device's limit of %zu for pass %s",
                           device->launches.group_size, pass->largest_group, tc_passes[id].name);
        }
        pass->bound = false;
    }
    device->program = program;
    return tc_bind_launches(&device->launches, program);
}

static cl_int set_buffer(const OpenclDevice *device, uint32_t pass, uint32_t argument,
                         const OpenclBuffer *buffer) {
    cl_mem memory = buffer ? buffer->memory : NULL;
    return device->api.clSetKernelArg(device->passes[pass].kernel, argument, sizeof(cl_mem),
                                      &memory);
}

/* An entry point takes its LaunchConstants, the table of blocks, its reads and then its writes. */
static cl_int bind_buffers(OpenclDevice *device, uint32_t pass) {
    const PassEntry *entry = &tc_passes[pass];
    cl_int code = set_buffer(device, pass, 1, device->launches.table);
    for (uint32_t i = 0; code == CL_SUCCESS && i < entry->read_count + entry->write_count; i++) {
        const uint32_t id =
            i < entry->read_count ? entry->reads[i] : entry->writes[i - entry->read_count];
        code = set_buffer(device, pass, 2 + i, device->program->buffers[id]);
    }
    device->passes[pass].bound = code == CL_SUCCESS;
    return code;
}

/* Waits for a launch, adds its time to `seconds` and releases its event. */
static cl_int add_time(const OpenclApi *api, cl_event event, double *seconds) {
    cl_ulong start = 0;
    cl_ulong end = 0;
    const cl_int code = api->clWaitForEvents(1, &event);
    const bool timed = api->clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start,
                                                    &start, NULL) == CL_SUCCESS &&
                       api->clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end,
                                                    &end, NULL) == CL_SUCCESS;
    *seconds += timed && end >= start ? (double)(end - start) * 1e-9 : (double)NAN;
    api->clReleaseEvent(event);
    return code;
}

static cl_int launch(const OpenclDevice *device, cl_kernel kernel, const LaunchConstants *constants,
                     double *seconds) {
    const OpenclApi *api = &device->api;
    const size_t group = device->launches.group_size;
    const size_t items = group * tc_launch_groups(&device->launches, constants);
    cl_event event = NULL;
    cl_int code = api->clSetKernelArg(kernel, 0, sizeof *constants, constants);
    if (code == CL_SUCCESS) {
        code = api->clEnqueueNDRangeKernel(device->queue, kernel, 1, NULL, &items, &group, 0, NULL,
                                           seconds ? &event : NULL);
    }
    return code == CL_SUCCESS && seconds ? add_time(api, event, seconds) : code;
}

static cl_int run_dispatch(OpenclDevice *device, uint32_t dispatch, double *seconds) {
    const uint32_t id = device->program->dispatches[dispatch].pass;
    const OpenclPass *pass = &device->passes[id];
    cl_int code = pass->bound ? CL_SUCCESS : bind_buffers(device, id);
    if (seconds) {
        *seconds = 0;
    }
    LaunchConstants constants = {0};
    while (code == CL_SUCCESS && tc_next_launch(&device->launches, dispatch, &constants)) {
        code = launch(device, pass->kernel, &constants, seconds);
    }
    return code;
}

tricot_status tc_opencl_run(Device *handle, uint32_t first, uint32_t count, double *seconds) {
    OpenclDevice *device = handle;
    if (seconds && !device->profiling) {
        return tc_fail(device->host, TRICOT_ERROR_ARGUMENT,
                       "timing needs a queue created with CL_QUEUE_PROFILING_ENABLE");
    }
    cl_int code = CL_SUCCESS;
    for (uint32_t i = 0; code == CL_SUCCESS && i < count; i++) {
        code = run_dispatch(device, first + i, seconds ? &seconds[i] : NULL);
    }
    if (code == CL_SUCCESS) {
        code = device->api.clFlush(device->queue);
    }
    return tc_opencl_check(device->host, code, "run a pass");
}
