/* Lists the segments of a grid's every wave, and copies their links into tables. */
#include "cpu_ref/wavefront/tables.h"

#include "core/model/grid_order.h"

#include <string.h>

const BufferId tc_tabled_buffers[LIMITED_FIELDS] = {[TABLE_REST] = BUFFER_link_rest,
                                                    [TABLE_STIFFNESS] = BUFFER_link_stiffness,
                                                    [TABLE_SHARE] = BUFFER_link_share,
                                                    [TABLE_SHORTEST] = BUFFER_link_shortest,
                                                    [TABLE_LONGEST] = BUFFER_link_longest};

static const float *link_field(const Program *program, uint32_t field, uint32_t link) {
    return (const float *)program->buffers[tc_tabled_buffers[field]] + link;
}

/* The last waves bring in no rows, and let the later colours catch up. */
static uint32_t wave_count(uint32_t rows) {
    return (rows + WINDOW_ROWS - 1) / WAVE_ROWS;
}

static bool starts_links(const GridColour *pattern, int row) {
    return pattern->row_bits >> (row & 3) & 1;
}

/* Wave 0 takes the colour's links that start in the four rows before `end`. */
static Colour describe_colour(const GridColour *pattern, uint32_t columns, int end) {
    const uint32_t linked = link_columns(pattern, columns);
    Colour colour = {.row_links = count_with_bits(linked, pattern->column_bits),
                     .runs = count_with_bits(4, pattern->column_bits),
                     .rows_down = pattern->rows_down};
    const int rows_before = (int)count_with_bits((uint32_t)(end + WAVE_ROWS), pattern->row_bits) -
                            2 * (int)count_with_bits(4, pattern->row_bits);
    int link = rows_before * (int)colour.row_links;
    int segment = 0;
    for (int row = end - WAVE_ROWS; row < end; row++) {
        for (uint32_t run = 0; run < 4 && starts_links(pattern, row); run++) {
            if (pattern->column_bits >> run & 1) {
                colour.rows[segment] = row;
                colour.links[segment] = link;
                colour.a[segment] = column_place(columns, run + pattern->column_a);
                colour.b[segment] = column_place(columns, run + pattern->column_b);
                colour.lengths[segment] = run_length(linked, run);
                link += (int)colour.lengths[segment++];
            }
        }
    }
    return colour;
}

/* A colour stops at its first link into a row that the colours before it have not finished. */
static void add_colours(Grid *grid, const GridHint *hint) {
    int ready = WAVE_ROWS;
    for (uint32_t i = 0; i < GRID_LINK_COLOURS; i++) {
        const GridColour *pattern = tc_grid_colour(i);
        int waiting = ready - pattern->rows_down;
        while (waiting < ready && !starts_links(pattern, waiting)) {
            waiting++;
        }
        ready = waiting;
        if (hint->first_link[i] != NO_INDEX) {
            Colour *colour = &grid->colours[grid->colour_count++];
            *colour = describe_colour(pattern, grid->columns, ready);
            colour->first_link = hint->first_link[i];
            colour->waves = grid->waves + (size_t)i * wave_count(grid->rows);
        }
    }
}

static void describe_grid(const Path *path, const GridHint *hint, Grid *grid) {
    grid->first_slot = hint->first_slot;
    grid->columns = hint->columns;
    grid->rows = hint->rows;
    grid->fields = hint->flags & LAUNCH_LIMITS ? LIMITED_FIELDS : PLAIN_FIELDS;
    for (const KernelSet *const *set = path->sets; (*set)->lanes > 1; set++) {
        if (!grid->row_set && (*set)->lanes <= grid->columns) {
            grid->row_set = *set;
        }
        if (!grid->link_set || (*set)->lanes >= run_length(grid->columns, 0)) {
            grid->link_set = *set;
        }
    }
    /* A row of the window has a vector of slack, for lanes past its end. */
    const size_t pitch = rounded_up(grid->columns + MAX_LANES, MAX_LANES);
    const size_t abreast = ARRAY_FLOATS / pitch;
    for (uint32_t row = 0; row <= WINDOW_ROWS; row++) {
        grid->row_offsets[row] = (uint32_t)(row / abreast * PANEL_FLOATS + row % abreast * pitch);
    }
    add_colours(grid, hint);
}

static bool repeats_row_before(const Program *program, const Grid *grid, const Colour *colour,
                               uint32_t link, uint32_t length) {
    bool same = link - colour->first_link >= colour->row_links;
    for (uint32_t field = 0; same && field < grid->fields; field++) {
        const float *own = link_field(program, field, link);
        same = memcmp(own, own - colour->row_links, length * sizeof *own) == 0;
    }
    return same;
}

/* Returns how many floats the colour's tables take. */
static size_t list_waves(const Program *program, const Grid *grid, const Colour *colour) {
    const uint32_t floats =
        (uint32_t)rounded_up(colour->lengths[0], grid->link_set->lanes) * grid->fields;
    uint32_t used = floats;
    uint32_t latest[4] = {0}; /* the table of each run */
    for (uint32_t wave = 0; wave < wave_count(grid->rows); wave++) {
        Segments *segments = &colour->waves[wave];
        for (uint32_t i = 0; i < SEGMENTS; i++) {
            const int row = colour->rows[i] + (int)wave * WAVE_ROWS;
            const uint32_t lower = (uint32_t)row + colour->rows_down;
            if (row < 0 || lower >= grid->rows) {
                make_idle(grid, segments, i);
                continue;
            }
            if (!repeats_row_before(program, grid, colour, first_link_in(colour, wave, i),
                                    colour->lengths[i])) {
                latest[i % colour->runs] = used;
                used += floats;
            }
            segments->a[i] = grid->row_offsets[row % WINDOW_ROWS] + colour->a[i];
            segments->b[i] = grid->row_offsets[lower % WINDOW_ROWS] + colour->b[i];
            segments->table[i] = latest[i % colour->runs];
        }
    }
    return rounded_up(used, MAX_LANES);
}

static void fill_table(const Program *program, const Grid *grid, uint32_t link, uint32_t length,
                       float *table) {
    const uint32_t lanes = grid->link_set->lanes;
    for (uint32_t done = 0; done < length; done += lanes) {
        const uint32_t live = length - done < lanes ? length - done : lanes;
        for (uint32_t field = 0; field < grid->fields; field++, table += lanes) {
            memcpy(table, link_field(program, field, link + done), live * sizeof *table);
        }
    }
}

static void fill_colour(const Program *program, const Grid *grid, const Colour *colour) {
    uint32_t filled = 0;
    for (uint32_t wave = 0; wave < wave_count(grid->rows); wave++) {
        for (uint32_t i = 0; i < SEGMENTS; i++) {
            if (colour->waves[wave].table[i] > filled) {
                filled = colour->waves[wave].table[i];
                fill_table(program, grid, first_link_in(colour, wave, i), colour->lengths[i],
                           colour->tables + filled);
            }
        }
    }
}

static bool add_tables(const Cpu *cpu, Grid *grid) {
    size_t starts[GRID_LINK_COLOURS + 1] = {0};
    for (uint32_t i = 0; i < grid->colour_count; i++) {
        starts[i + 1] = starts[i] + list_waves(cpu->program, grid, &grid->colours[i]);
    }
    grid->tables = tc_allocate(cpu->host, starts[grid->colour_count], sizeof *grid->tables);
    for (uint32_t i = 0; grid->tables && i < grid->colour_count; i++) {
        grid->colours[i].tables = grid->tables + starts[i];
        fill_colour(cpu->program, grid, &grid->colours[i]);
    }
    return grid->tables;
}

/* The list starts as a mark for each of the grid's blocks, and is then packed in place. */
static bool add_node_blocks(const Cpu *cpu, Grid *grid, Interval nodes) {
    const uint32_t *slots = cpu->program->buffers[BUFFER_node_slot];
    const uint32_t first = grid->first_slot / BLOCK_SLOTS;
    const uint32_t blocks = (grid->columns * grid->rows + BLOCK_SLOTS - 1) / BLOCK_SLOTS;
    uint32_t *list = grid->node_blocks = tc_allocate(cpu->host, blocks, sizeof *list);
    if (!list) {
        return false;
    }
    for (uint32_t node = nodes.first; node < nodes.end; node++) {
        if (slots[node] / BLOCK_SLOTS - first < blocks) {
            list[slots[node] / BLOCK_SLOTS - first] = 1;
        }
    }
    for (uint32_t block = 0; block < blocks; block++) {
        if (list[block]) {
            list[grid->node_block_count++] = first + block;
        }
    }
    grid->set_aside = tc_allocate(cpu->host, grid->node_block_count, BLOCK_FLOATS * sizeof(float));
    return grid->set_aside;
}

Grid *tc_make_grid(const Cpu *cpu, const GridSource *source) {
    const size_t waves = (size_t)GRID_LINK_COLOURS * wave_count(source->hint.rows);
    Grid *grid = tc_allocate(cpu->host, 1, sizeof *grid + waves * sizeof *grid->waves);
    if (!grid) {
        return NULL;
    }
    describe_grid(&cpu->path, &source->hint, grid);
    if (add_tables(cpu, grid) &&
        (source->nodes.end == 0 || add_node_blocks(cpu, grid, source->nodes))) {
        return grid;
    }
    tc_free_grid(cpu->host, grid);
    return NULL;
}

void tc_free_grid(Host *host, Grid *grid) {
    if (grid) {
        tc_free(host, grid->tables);
        tc_free(host, grid->node_blocks);
        tc_free(host, grid->set_aside);
        tc_free(host, grid);
    }
}
