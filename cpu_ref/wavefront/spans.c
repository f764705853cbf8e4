/* Runs each grid's spans at their first dispatch of links, sharing the rows among threads.
 *
 * Coarse levels come between the prediction and the links, but read only the few particles that
 * are nodes. So the blocks that hold those are predicted early and put back afterwards, and the
 * tiles predict every row. */
#include "cpu_ref/wavefront/tiles.h"
#include "cpu_ref/wavefront/wavefront.h"

#include <string.h>

const Fusion tc_wavefront_fusion = {.positions = {[PASS_predict] = AT_PREDICT,
                                                  [PASS_coarse_nodes] = AT_COARSE_LEVELS,
                                                  [PASS_coarse_links] = AT_COARSE_LEVELS,
                                                  [PASS_coarse_prolong] = AT_PROLONG,
                                                  [PASS_links] = AT_LINKS,
                                                  [PASS_contact] = AT_CONTACT,
                                                  [PASS_commit] = AT_COMMIT},
                                    .main = AT_LINKS,
                                    .unfused = AT_COARSE_LEVELS};

/* The work that belongs at one dispatch. */
typedef struct {
    const Wavefront *wavefront;
    const Batch *batch;
    const Dispatch *dispatch;
    size_t particles;   /* of the grids that have it */
    size_t node_blocks; /* to predict early */
    uint32_t parts;
} Work;

static Seat *seat_at(const Work *work, uint32_t cloth) {
    return &work->wavefront->seats[work->batch->seats[cloth]];
}

static Boundary *boundaries_of(const Work *work) {
    return work->wavefront->boundaries + 2 * (size_t)work->batch->worker;
}

static bool is_tiled_at(const Seat *seat, const Dispatch *dispatch) {
    return seat->span.at[AT_LINKS] == dispatch && !seat->idle;
}

static const Dispatch *early_prediction(const Seat *seat) {
    return seat->span.at[AT_COARSE_LEVELS] && !seat->idle ? seat->span.at[AT_PREDICT] : NULL;
}

static float *displacements_in(const Cpu *cpu, uint32_t block) {
    return (float *)cpu->program->buffers[BUFFER_displacement] + (size_t)block * BLOCK_FLOATS;
}

static void predict_node_blocks(const Cpu *cpu, const Bindings *bindings, const Grid *grid,
                                size_t first, size_t end) {
    const uint32_t *blocks = grid->node_blocks;
    for (uint32_t run = 0; first < end; first += run) {
        for (run = 1; first + run < end && blocks[first + run] == blocks[first] + run;) {
            run++;
        }
        memcpy(grid->set_aside + first * BLOCK_FLOATS, displacements_in(cpu, blocks[first]),
               (size_t)run * BLOCK_FLOATS * sizeof(float));
        cpu->path.sets[0]->passes[PASS_predict](bindings, blocks[first] * BLOCK_SLOTS,
                                                (blocks[first] + run) * BLOCK_SLOTS);
    }
}

static void predict_part(void *context, uint32_t part) {
    const Work *work = context;
    const Bindings bindings = {.buffers = work->batch->cpu->program->buffers,
                               .flags = work->dispatch->flags,
                               .argument = work->dispatch->argument};
    const size_t first = tc_part_start(work->batch->threads, work->node_blocks, part, work->parts);
    const size_t end =
        tc_part_start(work->batch->threads, work->node_blocks, part + 1, work->parts);
    size_t before = 0;
    for (uint32_t cloth = 0; before < end; cloth++) {
        const Seat *seat = seat_at(work, cloth);
        if (early_prediction(seat) == work->dispatch) {
            const size_t count = seat->grid->node_block_count;
            predict_node_blocks(work->batch->cpu, &bindings, seat->grid,
                                first > before ? first - before : 0,
                                end - before < count ? end - before : count);
            before += count;
        }
    }
}

static void put_back_node_blocks(const Cpu *cpu, const Grid *grid) {
    for (size_t i = 0; i < grid->node_block_count; i++) {
        memcpy(displacements_in(cpu, grid->node_blocks[i]), grid->set_aside + i * BLOCK_FLOATS,
               BLOCK_FLOATS * sizeof(float));
    }
}

/* Divides the rows into about equal bands, with room for a wedge at each boundary within a grid.
 * Returns how many the bands are. */
static uint32_t place_boundaries(const Work *work) {
    Boundary *boundaries = boundaries_of(work);
    size_t before = 0;
    uint32_t bands = 1;
    boundaries[0] = (Boundary){0};
    for (uint32_t cloth = 0; cloth < work->batch->count && bands < work->parts; cloth++) {
        const Grid *grid = seat_at(work, cloth)->grid;
        if (!is_tiled_at(seat_at(work, cloth), work->dispatch)) {
            continue;
        }
        for (size_t earliest = 0; bands < work->parts;) {
            const size_t ideal =
                tc_part_start(work->batch->threads, work->particles, bands, work->parts);
            size_t row = ideal > before ? (ideal - before + grid->columns - 1) / grid->columns : 0;
            row = row > 0 && row < WEDGE_ROWS ? WEDGE_ROWS : row;
            row = row < earliest ? earliest : row;
            if (row > 0 && row + WEDGE_ROWS > grid->rows) {
                break;
            }
            boundaries[bands++] = (Boundary){cloth, (uint32_t)row};
            earliest = row + WEDGE_ROWS + WEDGE_ROWS;
        }
        before += (size_t)grid->columns * grid->rows;
    }
    boundaries[bands] = (Boundary){work->batch->count, 0};
    return bands;
}

static void run_rows(const Work *work, uint32_t band, const Seat *seat, uint32_t first_row,
                     uint32_t end_row) {
    float *window =
        work->wavefront->windows + (work->batch->worker + band) * work->wavefront->window_floats;
    tc_run_tile(&(Tile){work->batch->cpu->program->buffers, &seat->span, seat->grid, window,
                        first_row, end_row, seat->planar_before, seat->planar_after});
}

static void run_band(void *context, uint32_t band) {
    const Work *work = context;
    const Boundary from = boundaries_of(work)[band];
    const Boundary to = boundaries_of(work)[band + 1];
    for (uint32_t cloth = from.cloth; cloth < to.cloth + (to.row > 0); cloth++) {
        const Seat *seat = seat_at(work, cloth);
        if (is_tiled_at(seat, work->dispatch)) {
            run_rows(work, band, seat, cloth == from.cloth ? from.row : 0,
                     cloth == to.cloth ? to.row : seat->grid->rows);
        }
    }
}

static void run_wedge(void *context, uint32_t band) {
    const Work *work = context;
    const Boundary at = boundaries_of(work)[band + 1];
    if (at.row > 0) {
        run_rows(work, band, seat_at(work, at.cloth), at.row, at.row);
    }
}

static void run_tiles(Work *work) {
    const uint32_t bands = place_boundaries(work);
    tc_share_out(work->batch->threads, run_band, work, bands);
    uint32_t wedges = bands - 1;
    while (wedges > 0 && boundaries_of(work)[wedges].row == 0) {
        wedges--;
    }
    tc_share_out(work->batch->threads, run_wedge, work, wedges);
}

const Dispatch *tc_wavefront_rewind(const Wavefront *wavefront, const Batch *batch,
                                    const Dispatch *first, const Dispatch *end) {
    const Dispatch *due = end;
    for (uint32_t cloth = 0; cloth < batch->count; cloth++) {
        Seat *seat = &wavefront->seats[batch->seats[cloth]];
        const bool fuses = seat->grid || is_asleep(batch->cpu->program, batch->seats[cloth]);
        seat->span = (Span){.first = fuses ? first : end, .end = fuses ? first : end};
        due = fuses ? first : due;
    }
    return due;
}

/* In a narrow grid, a few colours of links alone do not repay copying the rows in and out. */
static bool pays(const Span *span, const Grid *grid) {
    return span->at[AT_PREDICT] || grid->colour_count == GRID_LINK_COLOURS || grid->columns >= 32;
}

/* Whether the span's results go to another's tiles, with nothing else to look at them. */
static bool hands_over(const Span *span, uint32_t seat, const Dispatch *end) {
    if (!span->at[AT_COMMIT]) {
        return false;
    }
    const Span next = tc_find_span(&tc_wavefront_fusion, seat, span->end, end);
    bool hands = next.at[AT_PREDICT] && !next.at[AT_COARSE_LEVELS];
    for (const Dispatch *between = span->end; hands && between < next.first; between++) {
        hands = !touches(between, seat) || !uses_particles(between->pass);
    }
    return hands;
}

/* The commit throws away the whole substep of a cloth that sleeps, be it a grid or not. */
static void find_next_span(Seat *seat, const Program *program, uint32_t index, const Dispatch *next,
                           const Dispatch *end) {
    const Span span = tc_find_span(&tc_wavefront_fusion, index, next, end);
    seat->idle = is_asleep(program, index) && span.at[AT_PREDICT] && span.at[AT_COMMIT];
    const bool fused = seat->idle || (seat->grid && pays(&span, seat->grid));
    seat->span = fused ? span : (Span){.first = span.end, .end = span.end};
    seat->planar_before = seat->planar_after;
    seat->planar_after = fused && !is_asleep(program, index) && hands_over(&span, index, end);
}

/* The first dispatch after `now` at which the span has work, or else its end. */
static const Dispatch *next_event(const Seat *seat, const Dispatch *now) {
    const Dispatch *early = early_prediction(seat);
    const Dispatch *links = seat->span.at[AT_LINKS];
    return early && early > now ? early : links && links > now ? links : seat->span.end;
}

const Dispatch *tc_wavefront_advance(const Wavefront *wavefront, const Batch *batch,
                                     const Dispatch *dispatch, const Dispatch *end,
                                     uint32_t *launches) {
    const Cpu *cpu = batch->cpu;
    Work work = {.wavefront = wavefront, .batch = batch, .dispatch = dispatch};
    const Dispatch *due = end;
    for (uint32_t cloth = 0; cloth < batch->count; cloth++) {
        Seat *seat = seat_at(&work, cloth);
        const Grid *grid = seat->grid;
        if (seat->span.end <= dispatch) {
            find_next_span(seat, cpu->program, batch->seats[cloth], dispatch, end);
        }
        const bool early = early_prediction(seat) == dispatch;
        const bool tiled = is_tiled_at(seat, dispatch);
        if (tiled && early_prediction(seat)) {
            put_back_node_blocks(cpu, grid);
        }
        work.node_blocks += early ? grid->node_block_count : 0;
        work.particles += early || tiled ? (size_t)grid->columns * grid->rows : 0;
        const Dispatch *event = next_event(seat, dispatch);
        due = event < due ? event : due;
    }
    *launches += work.particles > 0;
    work.parts = workers_for(work.particles, batch->threads->count);
    if (work.node_blocks > 0) {
        tc_share_out(batch->threads, predict_part, &work, work.parts);
    } else if (work.particles > 0) {
        run_tiles(&work);
    }
    return due;
}
