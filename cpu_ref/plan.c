/* Prepares a program's grids for sweeping: their links as vectors, and a band for each thread. */
#include "core/cloth/grid.h"
#include "cpu_ref/device.h"

enum {
    LEAST_BAND = 1024 /* particles: fewer cost more to hand over than to run */
};

/* Returns how many vectors a row of that colour takes, and lists them unless `vectors` is NULL. */
static uint32_t list_vectors(const GridColour *colour, uint32_t columns, uint32_t lanes,
                             LinkVector *vectors) {
    uint32_t count = 0;
    uint32_t link = 0;
    for (uint32_t run = 0; run < 4; run++) {
        const uint32_t length =
            (colour->column_bits >> run & 1) * run_length(link_columns(colour, columns), run);
        for (uint32_t done = 0; done < length; done += lanes, count++) {
            if (vectors) {
                vectors[count] =
                    (LinkVector){column_place(columns, run + colour->column_a) + done,
                                 column_place(columns, run + colour->column_b) + done, link + done,
                                 length - done < lanes ? length - done : lanes};
            }
        }
        link += length;
    }
    return (count + BATCH - 1) / BATCH * BATCH;
}

/* Where a row starts in the window. It has a vector of slack, for lanes past its end. */
static size_t window_offset(uint32_t columns, uint32_t row) {
    const uint32_t pitch = (columns + 2 * MAX_LANES - 1) / MAX_LANES * MAX_LANES;
    const uint32_t abreast = SHELF_FLOATS / pitch;
    return (size_t)(row / abreast) * 6 * SHELF_FLOATS + row % abreast * pitch;
}

/* Returns how many vectors the grid takes. */
static uint32_t describe_grid(const GridHint *hint, uint32_t lanes, Grid *grid,
                              LinkVector *vectors) {
    *grid = (Grid){.first_slot = hint->first_slot, .columns = hint->columns, .rows = hint->rows};
    for (uint32_t row = 0; row < WINDOW_ROWS; row++) {
        grid->row_offsets[row] = window_offset(hint->columns, row);
    }
    uint32_t used = 0;
    for (uint32_t i = 0; i < GRID_LINK_COLOURS; i++) {
        const GridColour *colour =
            tc_grid_colour(KIND_BEND_LINKS + i / GRID_COLOURS, i % GRID_COLOURS);
        if (hint->first_link[i] != NO_INDEX) {
            LinkVector *own = vectors ? vectors + used : NULL;
            const Stage stage = {
                hint->first_link[i],
                count_with_bits(link_columns(colour, hint->columns), colour->column_bits),
                colour->row_bits,
                colour->rows_down,
                list_vectors(colour, hint->columns, lanes, own),
                own};
            grid->stages[grid->stage_count++] = stage;
            used += stage.vector_count;
        }
    }
    return used;
}

/* A grid narrower than a batch, or wider than a shelf, is left to the plain dispatches. Returns
 * how many vectors the rest take. */
static size_t describe_grids(const Program *program, uint32_t lanes, Plan *plan) {
    size_t used = 0;
    plan->grid_count = 0;
    for (const GridHint *hint = program->grids; hint < program->grids + program->grid_count;
         hint++) {
        if (hint->columns >= BATCH * lanes && hint->columns <= WIDEST_ROW) {
            used += describe_grid(hint, lanes, &plan->grids[plan->grid_count++],
                                  plan->vectors ? plan->vectors + used : NULL);
            const size_t floats = window_offset(hint->columns, WINDOW_ROWS - 1) + 6 * SHELF_FLOATS;
            plan->window_floats = floats > plan->window_floats ? floats : plan->window_floats;
        }
    }
    return used;
}

/* Cuts the grids into bands of about `share` particles. A seam needs MAX_LAG rows on either side.
 */
static void cut_bands(Plan *plan, uint32_t most, uint64_t share) {
    uint64_t before = 0;
    uint32_t bands = 1;
    for (uint32_t index = 0; index < plan->grid_count; index++) {
        const Grid *grid = &plan->grids[index];
        uint32_t earliest = MAX_LAG;
        for (uint32_t row = 0; row < grid->rows; row++, before += grid->columns) {
            const bool fits = row == 0 || (row >= earliest && row + MAX_LAG <= grid->rows);
            if (fits && bands < most && before >= bands * share) {
                plan->cuts[bands++] = (Cut){index, row};
                earliest = row + 2 * MAX_LAG;
            }
        }
    }
    plan->cuts[bands] = (Cut){plan->grid_count, 0};
    plan->band_count = bands;
}

void tc_cpu_free_plan(CpuDevice *device) {
    Plan *plan = &device->plan;
    tc_free(device->host, plan->grids);
    tc_free(device->host, plan->vectors);
    tc_free(device->host, plan->cuts);
    tc_free(device->host, plan->windows);
    *plan = (Plan){0};
}

tricot_status tc_cpu_plan(CpuDevice *device) {
    const Program *program = device->program;
    const KernelSet *wide = device->path.wide;
    Plan *plan = &device->plan;
    tc_cpu_free_plan(device);
    if (!wide->sweep || program->grid_count == 0) {
        return TRICOT_OK;
    }
    plan->grids = tc_allocate(device->host, program->grid_count, sizeof *plan->grids);
    plan->cuts = tc_allocate(device->host, (size_t)device->threads + 1, sizeof *plan->cuts);
    if (!plan->grids || !plan->cuts) {
        return TRICOT_ERROR_MEMORY;
    }
    plan->vectors = tc_allocate(device->host, describe_grids(program, wide->lanes, plan),
                                sizeof *plan->vectors);
    describe_grids(program, wide->lanes, plan);
    uint64_t particles = 0;
    for (uint32_t i = 0; i < plan->grid_count; i++) {
        particles += (uint64_t)plan->grids[i].columns * plan->grids[i].rows;
    }
    const uint64_t even = particles / device->threads;
    cut_bands(plan, device->threads, even > LEAST_BAND ? even : LEAST_BAND);
    plan->windows =
        tc_allocate(device->host, plan->band_count, plan->window_floats * sizeof(float));
    return allocated(plan->vectors && plan->windows);
}
