/* Finds the dispatches that a sweep can stand for, and runs them: the grids fused, and every other
 * cloth dispatch by dispatch. */
#include "core/records.h"
#include "cpu_ref/device.h"

static bool solves_constraints(const Dispatch *dispatch) {
    const Footprint footprint = tc_passes[dispatch->pass].footprint;
    return footprint != FOOTPRINT_PARTICLE && footprint != FOOTPRINT_ANY &&
           !(dispatch->flags & LAUNCH_JACOBI);
}

/* Takes the dispatch at `*next` if it runs that pass. */
static const Dispatch *take(const Dispatch **next, const Dispatch *end, PassId pass) {
    return *next < end && (*next)->pass == pass ? (*next)++ : NULL;
}

/* Takes the coarse levels if they are all there, and returns their last dispatch. */
static const Dispatch *take_coarse_levels(const Dispatch **next, const Dispatch *end) {
    const Dispatch *ahead = *next;
    while (ahead < end && (ahead->pass == PASS_coarse_nodes || ahead->pass == PASS_coarse_links)) {
        ahead++;
    }
    const Dispatch *spread = take(&ahead, end, PASS_coarse_spread);
    *next = spread ? ahead : *next;
    return spread;
}

/* A span holds one iteration: the next starts its links again, or changes their flags. */
static uint32_t find_span(const Dispatch *dispatches, uint32_t count, Span *span) {
    const Dispatch *next = dispatches;
    const Dispatch *end = dispatches + count;
    *span = (Span){.predict = take(&next, end, PASS_predict)};
    span->spread = span->predict ? take_coarse_levels(&next, end) : NULL;
    for (; next < end && solves_constraints(next); next++) {
        if (next->pass != PASS_links) {
            continue;
        }
        if (span->links && (next->first != span->end_link || next->flags != span->links->flags)) {
            break;
        }
        span->links = span->links ? span->links : next;
        span->end_link = next->first + next->count;
    }
    span->contact = take(&next, end, PASS_contact);
    span->commit = take(&next, end, PASS_commit);
    return span->links ? (uint32_t)(next - dispatches) : 1;
}

/* The dispatch's first item in a cloth at or past `slot`. Items lie cloth after cloth. */
static uint32_t first_item_from(const Program *program, const Dispatch *dispatch, uint32_t slot) {
    const Footprint footprint = tc_passes[dispatch->pass].footprint;
    if (footprint == FOOTPRINT_PARTICLE) {
        return slot;
    }
    const BufferId id = footprint == FOOTPRINT_LINK    ? BUFFER_link_a
                        : footprint == FOOTPRINT_HINGE ? BUFFER_hinge_corners
                                                       : BUFFER_face_corners;
    const uint32_t *corners = program->buffers[id];
    uint32_t low = dispatch->first;
    uint32_t high = low + dispatch->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (corners[(size_t)middle * tc_buffers[id].components] < slot) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void run_between_grids(const CpuDevice *device, const Dispatch *dispatches, uint32_t count) {
    const Plan *plan = &device->plan;
    uint32_t start = 0;
    for (uint32_t next = 0; next <= plan->grid_count; next++) {
        const Grid *grid = next < plan->grid_count ? &plan->grids[next] : NULL;
        const uint32_t end =
            grid ? grid->first_slot : (uint32_t)device->program->elements[BUFFER_position];
        for (uint32_t i = 0; start < end && i < count; i++) {
            Dispatch part = dispatches[i];
            part.first = first_item_from(device->program, &dispatches[i], start);
            part.count = first_item_from(device->program, &dispatches[i], end) - part.first;
            if (part.count > 0) {
                tc_cpu_run_dispatch(device, &part);
            }
        }
        start =
            grid ? end + (grid->columns * grid->rows + BLOCK_SLOTS - 1) / BLOCK_SLOTS * BLOCK_SLOTS
                 : end;
    }
}

typedef struct {
    const CpuDevice *device;
    Span span;
} Fused;

static bool sleeps(const Program *program, const Grid *grid) {
    const uint32_t *block_cloth = program->buffers[BUFFER_block_cloth];
    const uint32_t *cloth_sleep = program->buffers[BUFFER_cloth_sleep];
    return cloth_sleep[block_cloth[grid->first_slot / BLOCK_SLOTS]] & SLEEP_ASLEEP;
}

static void sweep_rows(const Fused *fused, uint32_t band, uint32_t grid, uint32_t first_row,
                       uint32_t end_row) {
    const CpuDevice *device = fused->device;
    const Plan *plan = &device->plan;
    if (fused->span.predict && fused->span.commit && sleeps(device->program, &plan->grids[grid])) {
        return; /* The commit would throw the whole substep away. */
    }
    const Sweep sweep = {device->program->buffers,
                         &fused->span,
                         &plan->grids[grid],
                         plan->windows + band * plan->window_floats,
                         first_row,
                         end_row};
    tc_cpu_sweep(&sweep);
}

static void sweep_band(void *context, uint32_t band) {
    const Fused *fused = context;
    const Plan *plan = &fused->device->plan;
    const Cut from = plan->cuts[band];
    const Cut to = plan->cuts[band + 1];
    for (uint32_t grid = from.grid; grid < to.grid + (to.row > 0); grid++) {
        sweep_rows(fused, band, grid, grid == from.grid ? from.row : 0,
                   grid == to.grid ? to.row : plan->grids[grid].rows);
    }
}

static void sweep_seam(void *context, uint32_t band) {
    const Fused *fused = context;
    const Cut cut = fused->device->plan.cuts[band + 1];
    if (cut.row > 0) {
        sweep_rows(fused, band, cut.grid, cut.row, cut.row);
    }
}

uint32_t tc_cpu_run_fused(const CpuDevice *device, const Dispatch *dispatches, uint32_t count) {
    const Plan *plan = &device->plan;
    Fused fused = {.device = device};
    const uint32_t length = plan->grid_count > 0 ? find_span(dispatches, count, &fused.span) : 1;
    if (length == 1) {
        tc_cpu_run_dispatch(device, dispatches);
    } else if (!tc_cpu_skips(device, dispatches)) {
        const Dispatch *rest = fused.span.spread ? fused.span.spread : dispatches;
        if (fused.span.spread) {
            run_between_grids(device, fused.span.predict, 1);
            tc_cpu_run_coarse_levels(device, &fused.span);
        }
        tc_cpu_share(device, sweep_band, &fused, plan->band_count);
        if (plan->band_count > 1) {
            tc_cpu_share(device, sweep_seam, &fused, plan->band_count - 1);
        }
        run_between_grids(device, rest, (uint32_t)(dispatches + length - rest));
    }
    return length;
}
