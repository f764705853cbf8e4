/* Prepares a program's grids for sweeping: their windows and kernels, and a band for each thread.
 */
#include "core/cloth/grid_order.h"
#include "cpu_ref/device.h"

enum {
    LEAST_BAND = 1024, /* particles: fewer cost more to hand over than to run */
    LEAST_COLUMNS = 12 /* a narrower grid leaves too many lanes idle */
};

/* Where a row starts in the window. It has a vector of slack, for lanes past its end. */
static uint32_t window_offset(uint32_t columns, uint32_t row) {
    const size_t pitch = rounded_up(columns + MAX_LANES, MAX_LANES);
    const size_t abreast = SHELF_FLOATS / pitch;
    return (uint32_t)(row / abreast * SHELF_SIZE + row % abreast * pitch);
}

static void describe_grid(const CpuDevice *device, const GridHint *hint, Grid *grid) {
    *grid = (Grid){.first_slot = hint->first_slot, .columns = hint->columns, .rows = hint->rows};
    for (const KernelSet *const *set = device->path.sets; (*set)->lanes > 1; set++) {
        if (!grid->row_set && (*set)->lanes <= grid->columns) {
            grid->row_set = *set;
        }
        if (!grid->link_set || (*set)->lanes >= run_length(grid->columns, 0)) {
            grid->link_set = *set;
        }
    }
    for (uint32_t row = 0; row <= WINDOW_ROWS; row++) {
        grid->row_offsets[row] = window_offset(hint->columns, row);
    }
    tc_cpu_add_stages(grid, hint);
}

/* Cuts the grids into bands of about `share` particles. A seam needs SEAM_ROWS rows on either side.
 */
static void cut_bands(Plan *plan, uint32_t most, uint64_t share) {
    uint64_t before = 0;
    uint32_t bands = 1;
    for (uint32_t index = 0; index < plan->grid_count; index++) {
        const Grid *grid = &plan->grids[index];
        uint32_t earliest = SEAM_ROWS;
        for (uint32_t row = 0; row < grid->rows; row++, before += grid->columns) {
            const bool fits = row == 0 || (row >= earliest && row + SEAM_ROWS <= grid->rows);
            if (fits && bands < most && before >= bands * share) {
                plan->cuts[bands++] = (Cut){index, row};
                earliest = row + 2 * SEAM_ROWS;
            }
        }
    }
    plan->cuts[bands] = (Cut){plan->grid_count, 0};
    plan->band_count = bands;
}

void tc_cpu_free_plan(CpuDevice *device) {
    Plan *plan = &device->plan;
    tc_free(device->host, plan->grids);
    tc_free(device->host, plan->tables);
    tc_free(device->host, plan->beats);
    tc_free(device->host, plan->node_blocks);
    tc_free(device->host, plan->set_aside);
    tc_free(device->host, plan->cuts);
    tc_free(device->host, plan->windows);
    *plan = (Plan){0};
}

/* Allocates and fills what the described grids need. */
static tricot_status equip(CpuDevice *device) {
    Plan *plan = &device->plan;
    uint64_t particles = 0;
    for (const Grid *grid = plan->grids; grid < plan->grids + plan->grid_count; grid++) {
        const size_t floats = rounded_up(grid->row_offsets[WINDOW_ROWS] + 1, SHELF_SIZE);
        plan->window_floats = floats > plan->window_floats ? floats : plan->window_floats;
        particles += (uint64_t)grid->columns * grid->rows;
    }
    plan->cuts = tc_allocate(device->host, (size_t)device->threads + 1, sizeof *plan->cuts);
    if (!plan->cuts) {
        return TRICOT_ERROR_MEMORY;
    }
    const uint64_t even = particles / device->threads;
    cut_bands(plan, device->threads, even > LEAST_BAND ? even : LEAST_BAND);
    plan->windows =
        tc_allocate(device->host, plan->band_count, plan->window_floats * sizeof(float));
    const tricot_status status = plan->windows ? tc_cpu_list_strands(device) : TRICOT_ERROR_MEMORY;
    return status == TRICOT_OK ? tc_cpu_list_node_blocks(device) : status;
}

/* Grids that are too narrow, or wider than a shelf, are left to the plain dispatches. */
tricot_status tc_cpu_plan(CpuDevice *device) {
    const Program *program = device->program;
    Plan *plan = &device->plan;
    tc_cpu_free_plan(device);
    if (device->path.sets[0]->lanes == 1 || program->grid_count == 0) {
        return TRICOT_OK;
    }
    plan->grids = tc_allocate(device->host, program->grid_count, sizeof *plan->grids);
    if (!plan->grids) {
        plan->stale = true;
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < program->grid_count; i++) {
        const GridHint *hint = &program->grids[i];
        if (hint->columns >= LEAST_COLUMNS && hint->columns <= WIDEST_ROW) {
            describe_grid(device, hint, &plan->grids[plan->grid_count++]);
        }
    }
    const tricot_status status = plan->grid_count > 0 ? equip(device) : TRICOT_OK;
    plan->stale = status != TRICOT_OK;
    return status;
}
