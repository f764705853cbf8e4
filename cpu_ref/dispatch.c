/* Runs one dispatch on its own, cut into a part for each thread. */
#include "core/records.h"
#include "cpu_ref/device.h"

enum {
    LEAST_PART = 512 /* items: fewer cost more to hand over than to run */
};

static void run_items(const CpuDevice *device, const Dispatch *dispatch, uint32_t first,
                      uint32_t end) {
    const Bindings bindings = {device->program->buffers, dispatch->flags, dispatch->argument};
    for (const KernelSet *const *set = device->path.sets; first < end; set++) {
        const RangeKernel kernel = (*set)->passes[dispatch->pass];
        const uint32_t rest = kernel ? end - ((end - first) & ((*set)->lanes - 1)) : first;
        if (first < rest) {
            kernel(&bindings, first, rest);
        }
        first = rest;
    }
}

typedef struct {
    const CpuDevice *device;
    const Dispatch *dispatch;
    uint32_t part_size; /* whole blocks, so that a vector never spans two cloths */
} Parts;

static void run_part(void *context, uint32_t index) {
    const Parts *parts = context;
    const Dispatch *dispatch = parts->dispatch;
    const uint32_t done = index * parts->part_size;
    const uint32_t size =
        dispatch->count - done < parts->part_size ? dispatch->count - done : parts->part_size;
    run_items(parts->device, dispatch, dispatch->first + done, dispatch->first + done + size);
}

/* Every item of such a dispatch would return at once. */
bool tc_cpu_skips(const CpuDevice *device, const Dispatch *dispatch) {
    return dispatch->flags & LAUNCH_GATED &&
           *(const uint32_t *)device->program->buffers[BUFFER_awake] == 0;
}

void tc_cpu_run_dispatch(const CpuDevice *device, const Dispatch *dispatch) {
    if (tc_cpu_skips(device, dispatch)) {
        return;
    }
    const uint32_t even = (dispatch->count + device->threads - 1) / device->threads;
    const uint32_t blocks =
        ((even > LEAST_PART ? even : LEAST_PART) + BLOCK_SLOTS - 1) / BLOCK_SLOTS;
    Parts parts = {device, dispatch, blocks * BLOCK_SLOTS};
    tc_cpu_share(device, run_part, &parts,
                 (dispatch->count + parts.part_size - 1) / parts.part_size);
}
