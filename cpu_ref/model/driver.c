/* The model of a GPU as a Driver. It has what counting a step needs, and no readback or clock. */
#include "core/gpu/model.h"
#include "cpu_ref/float_mode.h"
#include "cpu_ref/model/model.h"

#include <math.h>
#include <string.h>

typedef struct {
    Host *host;
    const LaunchList *lists[LIST_COUNT];
    Machine machine;
} Model;

static tricot_status open_model(Host *host, const DeviceRequest *request, NativeDevice **device,
                                tricot_device_info *info, GpuLimits *limits) {
    (void)request;
    (void)info;
    Model *model = tc_allocate(host, 1, sizeof *model);
    TRY(allocated(model));
    model->host = host;
    *limits = (GpuLimits){.threads = MODEL_THREADS, .group_bytes = MODEL_GROUP_BYTES};
    *device = model;
    return TRICOT_OK;
}

static void close_model(NativeDevice *device) {
    tc_free(((Model *)device)->host, device);
}

/* One allocation holds the view, the elements and the sectors. */
static tricot_status create_buffer(NativeDevice *device, uint32_t id, size_t elements,
                                   NativeBuffer **buffer) {
    const size_t size = elements * tc_gpu_buffers[id].stride;
    const size_t sectors = (size + SECTOR_BYTES - 1) / SECTOR_BYTES;
    View *view = tc_allocate(((Model *)device)->host, 1 + sectors, SECTOR_BYTES + sizeof(Sector));
    TRY(allocated(view));
    view->bytes = (unsigned char *)view + SECTOR_BYTES;
    view->sectors = (Sector *)(view->bytes + sectors * SECTOR_BYTES);
    view->size = size;
    *buffer = view;
    return TRICOT_OK;
}

static void destroy_buffer(NativeDevice *device, NativeBuffer *buffer) {
    tc_free(((Model *)device)->host, buffer);
}

static tricot_status write_buffer(NativeDevice *device, NativeBuffer *buffer, size_t offset,
                                  size_t bytes, const void *data) {
    (void)device;
    memcpy(((View *)buffer)->bytes + offset, data, bytes);
    return TRICOT_OK;
}

static tricot_status read_buffer(NativeDevice *device, NativeBuffer *buffer, size_t offset,
                                 size_t bytes, void *data) {
    (void)device;
    memcpy(data, ((View *)buffer)->bytes + offset, bytes);
    return TRICOT_OK;
}

static tricot_status copy_buffer(NativeDevice *device, NativeBuffer *to, size_t to_offset,
                                 NativeBuffer *from, size_t from_offset, size_t bytes) {
    return write_buffer(device, to, to_offset, bytes, ((View *)from)->bytes + from_offset);
}

static tricot_status load_list(NativeDevice *device, ListId id, const LaunchList *list) {
    ((Model *)device)->lists[id] = list;
    return TRICOT_OK;
}

static View view_of(const LaunchList *list, uint32_t id) {
    const GpuBufferEntry *entry = &tc_gpu_buffers[id];
    const View *whole = list->buffers[entry->home];
    if (!whole || entry->home == id) {
        return whole ? *whole : (View){0};
    }
    const size_t offset = (size_t)list->bases[entry->base] * entry->stride;
    return (View){whole->bytes + offset, whole->sectors + offset / SECTOR_BYTES,
                  (size_t)list->lengths[entry->base] * entry->stride};
}

static void run_launch(Machine *machine, const GpuLaunch *launch) {
    machine->launch = launch;
    machine->stamp++;
    uint64_t longest = 0;
    uint64_t barriers = 0;
    for (uint32_t group = 0; group < launch->groups; group++) {
        tc_run_group(machine, group);
        barriers = machine->barriers > barriers ? machine->barriers : barriers;
        for (uint32_t thread = 0; thread < launch->constants.threads; thread++) {
            longest = machine->by_thread[thread] > longest ? machine->by_thread[thread] : longest;
        }
    }
    tricot_step_cost *cost = &machine->cost;
    cost->launches++;
    cost->barriers += barriers;
    cost->critical_path += longest;
    cost->longest_thread = longest > cost->longest_thread ? longest : cost->longest_thread;
}

static tricot_status run_list(NativeDevice *device, ListId id, double *seconds) {
    const LaunchList *list = ((Model *)device)->lists[id];
    Machine *machine = &((Model *)device)->machine;
    for (uint32_t buffer = 0; buffer < GPU_BUFFER_COUNT; buffer++) {
        machine->views[buffer] = view_of(list, buffer);
    }
    machine->cost = (tricot_step_cost){0};
    machine->lanes = machine->contact_lanes = (LaneUse){0};
    const FloatMode callers = swap_float_mode(SOLVER_MODE);
    for (uint32_t i = 0; i < list->count; i++) {
        run_launch(machine, &list->launches[i]);
    }
    swap_float_mode(callers);
    if (seconds) {
        *seconds = NAN;
    }
    return TRICOT_OK;
}

const Driver tc_gpu_model = {.open = open_model,
                             .close = close_model,
                             .create_buffer = create_buffer,
                             .destroy_buffer = destroy_buffer,
                             .write = write_buffer,
                             .read = read_buffer,
                             .copy = copy_buffer,
                             .load = load_list,
                             .run = run_list};

static double part_in_use(LaneUse lanes) {
    return lanes.held > 0 ? (double)lanes.worked / (double)lanes.held : NAN;
}

tricot_step_cost tc_modelled_cost(const NativeDevice *device) {
    const Machine *machine = &((const Model *)device)->machine;
    tricot_step_cost cost = machine->cost;
    cost.busy_lanes = part_in_use(machine->lanes);
    cost.busy_contact_lanes = part_in_use(machine->contact_lanes);
    return cost;
}

const char *tc_modelled_overrun(const NativeDevice *device) {
    return ((const Model *)device)->machine.overrun;
}
