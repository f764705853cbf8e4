/* Lists the strands of every beat, and copies their links into tables. */
#include "core/cloth/grid.h"
#include "cpu_ref/device.h"

#include <string.h>

static const BufferId table_buffers[LIMITED_FIELDS] = {[TABLE_REST] = BUFFER_link_rest,
                                                       [TABLE_STIFFNESS] = BUFFER_link_stiffness,
                                                       [TABLE_SHARE] = BUFFER_link_share,
                                                       [TABLE_SHORTEST] = BUFFER_link_shortest,
                                                       [TABLE_LONGEST] = BUFFER_link_longest};

static uint32_t table_fields(const Program *program) {
    return program->buffers[BUFFER_link_longest] ? LIMITED_FIELDS : PLAIN_FIELDS;
}

static const float *link_field(const Program *program, uint32_t field, uint32_t link) {
    return (const float *)program->buffers[table_buffers[field]] + link;
}

static bool starts_links(const GridColour *colour, int row) {
    return colour->row_bits >> (row & 3) & 1;
}

/* Beat 0 takes the colour's links that start in the four rows before `end`. */
static Stage describe_stage(const GridColour *colour, uint32_t columns, int end) {
    const uint32_t linked = link_columns(colour, columns);
    Stage stage = {.row_links = count_with_bits(linked, colour->column_bits),
                   .runs = count_with_bits(4, colour->column_bits),
                   .rows_down = colour->rows_down};
    const int rows_before = (int)count_with_bits((uint32_t)(end + BEAT_ROWS), colour->row_bits) -
                            2 * (int)count_with_bits(4, colour->row_bits);
    int link = rows_before * (int)stage.row_links;
    int strand = 0;
    for (int row = end - BEAT_ROWS; row < end; row++) {
        for (uint32_t run = 0; run < 4 && starts_links(colour, row); run++) {
            if (colour->column_bits >> run & 1) {
                stage.rows[strand] = row;
                stage.links[strand] = link;
                stage.a[strand] = column_place(columns, run + colour->column_a);
                stage.b[strand] = column_place(columns, run + colour->column_b);
                stage.lengths[strand] = run_length(linked, run);
                link += (int)stage.lengths[strand++];
            }
        }
    }
    return stage;
}

/* A colour stops at its first link into a row that the colours before it have not finished. */
void tc_cpu_add_stages(Grid *grid, const GridHint *hint) {
    int ready = BEAT_ROWS;
    for (uint32_t i = 0; i < GRID_LINK_COLOURS; i++) {
        const GridColour *colour =
            tc_grid_colour(KIND_BEND_LINKS + i / GRID_COLOURS, i % GRID_COLOURS);
        int waiting = ready - colour->rows_down;
        while (waiting < ready && !starts_links(colour, waiting)) {
            waiting++;
        }
        ready = waiting;
        if (hint->first_link[i] != NO_INDEX) {
            Stage *stage = &grid->stages[grid->stage_count++];
            *stage = describe_stage(colour, grid->columns, ready);
            stage->first_link = hint->first_link[i];
        }
    }
}

static bool repeats_row_before(const Program *program, const Stage *stage, uint32_t link,
                               uint32_t length) {
    bool same = link - stage->first_link >= stage->row_links;
    for (uint32_t field = 0; same && field < table_fields(program); field++) {
        const float *own = link_field(program, field, link);
        same = memcmp(own, own - stage->row_links, length * sizeof *own) == 0;
    }
    return same;
}

static uint32_t table_floats(const Program *program, const Grid *grid, const Stage *stage) {
    return (uint32_t)rounded_up(stage->lengths[0], grid->link_set->lanes) * table_fields(program);
}

/* Returns how many floats the stage's tables take. */
static size_t list_beats(const CpuDevice *device, const Grid *grid, const Stage *stage) {
    const uint32_t floats = table_floats(device->program, grid, stage);
    uint32_t used = floats;
    uint32_t latest[4] = {0}; /* the table of each run */
    for (uint32_t beat = 0; beat < beat_count(grid); beat++) {
        Strands *strands = &stage->beats[beat];
        for (uint32_t i = 0; i < STRANDS; i++) {
            const int row = stage->rows[i] + (int)beat * BEAT_ROWS;
            if (row < 0 || (uint32_t)row + stage->rows_down >= grid->rows) {
                make_idle(grid, strands, i);
                continue;
            }
            if (device->plan.changing ||
                !repeats_row_before(device->program, stage, first_link_in(stage, beat, i),
                                    stage->lengths[i])) {
                latest[i % stage->runs] = used;
                used += floats;
            }
            strands->a[i] = grid->row_offsets[row % WINDOW_ROWS] + stage->a[i];
            strands->b[i] = grid->row_offsets[(row + stage->rows_down) % WINDOW_ROWS] + stage->b[i];
            strands->table[i] = latest[i % stage->runs];
        }
    }
    return rounded_up(used, MAX_LANES);
}

static void fill_table(const Program *program, uint32_t link, uint32_t length, uint32_t lanes,
                       float *table) {
    for (uint32_t done = 0; done < length; done += lanes) {
        const uint32_t live = length - done < lanes ? length - done : lanes;
        for (uint32_t field = 0; field < table_fields(program); field++, table += lanes) {
            memcpy(table, link_field(program, field, link + done), live * sizeof *table);
        }
    }
}

static void fill_stage(const Program *program, const Grid *grid, const Stage *stage) {
    uint32_t filled = 0;
    for (uint32_t beat = 0; beat < beat_count(grid); beat++) {
        for (uint32_t i = 0; i < STRANDS; i++) {
            if (stage->beats[beat].table[i] > filled) {
                filled = stage->beats[beat].table[i];
                fill_table(program, first_link_in(stage, beat, i), stage->lengths[i],
                           grid->link_set->lanes, stage->tables + filled);
            }
        }
    }
}

static void fill_tables(const CpuDevice *device) {
    const Plan *plan = &device->plan;
    for (const Grid *grid = plan->grids; grid < plan->grids + plan->grid_count; grid++) {
        for (uint32_t i = 0; i < grid->stage_count; i++) {
            fill_stage(device->program, grid, &grid->stages[i]);
        }
    }
}

/* Gives each stage its part of the plan's beats and, if they exist yet, of its tables. Returns how
 * many floats those take. */
static size_t place_stages(const CpuDevice *device) {
    const Plan *plan = &device->plan;
    Strands *beats = plan->beats;
    size_t used = 0;
    for (Grid *grid = plan->grids; grid < plan->grids + plan->grid_count; grid++) {
        for (Stage *stage = grid->stages; stage < grid->stages + grid->stage_count; stage++) {
            stage->beats = beats;
            stage->tables = plan->tables ? plan->tables + used : NULL;
            beats += beat_count(grid);
            used += list_beats(device, grid, stage);
        }
    }
    return used;
}

static bool writes_links(const Dispatch *dispatch) {
    const PassEntry *pass = &tc_passes[dispatch->pass];
    bool writes = false;
    for (uint32_t i = 0; i < pass->write_count; i++) {
        for (uint32_t field = 0; field < LIMITED_FIELDS; field++) {
            writes |= pass->writes[i] == table_buffers[field];
        }
    }
    return writes;
}

tricot_status tc_cpu_list_strands(CpuDevice *device) {
    Plan *plan = &device->plan;
    for (uint32_t i = 0; i < device->program->dispatch_count; i++) {
        plan->changing |= writes_links(&device->program->dispatches[i]);
    }
    size_t beats = 0;
    for (const Grid *grid = plan->grids; grid < plan->grids + plan->grid_count; grid++) {
        beats += (size_t)grid->stage_count * beat_count(grid);
    }
    plan->beats = tc_allocate(device->host, beats, sizeof *plan->beats);
    if (!plan->beats) {
        return TRICOT_ERROR_MEMORY;
    }
    plan->tables = tc_allocate(device->host, place_stages(device), sizeof *plan->tables);
    if (plan->tables) {
        place_stages(device);
        fill_tables(device);
    }
    return allocated(plan->tables);
}

void tc_cpu_note_write(CpuDevice *device, const DeviceBuffer *buffer) {
    for (uint32_t field = 0; device->plan.tables && field < LIMITED_FIELDS; field++) {
        device->plan.stale |= buffer == device->program->buffers[table_buffers[field]];
    }
    if (device->plan.node_blocks) {
        device->plan.stale |= buffer == device->program->buffers[BUFFER_node_slot];
    }
}

void tc_cpu_note_dispatches(const CpuDevice *device, const Dispatch *first, const Dispatch *end) {
    for (const Dispatch *dispatch = first; device->plan.changing && dispatch < end; dispatch++) {
        if (writes_links(dispatch) && !tc_cpu_skips(device, dispatch)) {
            fill_tables(device);
            return;
        }
    }
}
