/* Lets coarse levels run ahead of a sweep.
 *
 * The levels start from the prediction, but only of the few particles that are nodes. So the blocks
 * that hold those are predicted for them and then put back, and the sweep predicts every row. */
#include "core/records.h"
#include "cpu_ref/device.h"

#include <string.h>

enum {
    BLOCK_FLOATS = 4 * BLOCK_SLOTS
};

/* Returns how many blocks of the swept grids are marked, and lists them unless `list` is NULL. */
static uint32_t list_marked(const Plan *plan, const bool *marked, uint32_t *list) {
    uint32_t count = 0;
    for (const Grid *grid = plan->grids; grid < plan->grids + plan->grid_count; grid++) {
        const uint32_t end = grid->first_slot + grid->columns * grid->rows;
        for (uint32_t slot = grid->first_slot; slot < end; slot += BLOCK_SLOTS) {
            if (marked[slot / BLOCK_SLOTS] && list) {
                list[count] = slot / BLOCK_SLOTS;
            }
            count += marked[slot / BLOCK_SLOTS];
        }
    }
    return count;
}

tricot_status tc_cpu_list_node_blocks(CpuDevice *device) {
    const Program *program = device->program;
    Plan *plan = &device->plan;
    const uint32_t *slots = program->buffers[BUFFER_node_slot];
    if (!slots) {
        return TRICOT_OK;
    }
    const size_t blocks = program->elements[BUFFER_position] / BLOCK_SLOTS;
    bool *marked = tc_allocate(device->host, blocks, sizeof *marked);
    if (!marked) {
        return TRICOT_ERROR_MEMORY;
    }
    for (size_t node = 0; node < program->elements[BUFFER_node_slot]; node++) {
        marked[slots[node] / BLOCK_SLOTS] = true;
    }
    const uint32_t count = list_marked(plan, marked, NULL);
    plan->node_blocks = tc_allocate(device->host, count, sizeof *plan->node_blocks);
    plan->set_aside = tc_allocate(device->host, count, BLOCK_FLOATS * sizeof(float));
    plan->node_block_count = list_marked(plan, marked, plan->node_blocks);
    tc_free(device->host, marked);
    return allocated(plan->node_blocks && plan->set_aside);
}

static float *displacements_in(const CpuDevice *device, uint32_t block) {
    return (float *)device->program->buffers[BUFFER_displacement] + (size_t)block * BLOCK_FLOATS;
}

typedef struct {
    const CpuDevice *device;
    const Dispatch *predict;
} Foresight;

static void predict_blocks(void *context, uint32_t part) {
    const CpuDevice *device = ((const Foresight *)context)->device;
    const Dispatch *predict = ((const Foresight *)context)->predict;
    const Plan *plan = &device->plan;
    const Bindings bindings = {device->program->buffers, predict->flags, predict->argument};
    const uint32_t *blocks = plan->node_blocks;
    const size_t end = (size_t)plan->node_block_count * (part + 1) / plan->band_count;
    for (size_t i = (size_t)plan->node_block_count * part / plan->band_count; i < end;) {
        uint32_t run = 1;
        while (i + run < end && blocks[i + run] == blocks[i] + run) {
            run++;
        }
        memcpy(plan->set_aside + i * BLOCK_FLOATS, displacements_in(device, blocks[i]),
               (size_t)run * BLOCK_FLOATS * sizeof(float));
        device->path.sets[0]->passes[PASS_predict](&bindings, blocks[i] * BLOCK_SLOTS,
                                                   (blocks[i] + run) * BLOCK_SLOTS);
        i += run;
    }
}

void tc_cpu_run_coarse_levels(const CpuDevice *device, const Span *span) {
    const Plan *plan = &device->plan;
    Foresight foresight = {device, span->predict};
    tc_cpu_share(device, predict_blocks, &foresight, plan->band_count);
    for (const Dispatch *dispatch = span->predict + 1; dispatch < span->spread; dispatch++) {
        tc_cpu_run_dispatch(device, dispatch);
    }
    for (size_t i = 0; i < plan->node_block_count; i++) {
        memcpy(displacements_in(device, plan->node_blocks[i]), plan->set_aside + i * BLOCK_FLOATS,
               BLOCK_FLOATS * sizeof(float));
    }
}
