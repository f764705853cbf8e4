/* Builds a rectangular sheet, and computes its links on demand. */
#include "core/model/grid.h"

#include "core/base/mix.h"
#include "core/model/curtain.h"

enum {
    ALL = 0xf,
    EVEN = 0x5,
    ODD = 0xa,
    LOW = 0x3,
    HIGH = 0xc
};

const GridColour *tc_grid_colour(uint32_t colour) {
    static const GridColour colours[][GRID_COLOURS] = {
        {{ALL, LOW, 0, 0, 2}, {ALL, HIGH, 0, 0, 2}, {LOW, ALL, 2, 0, 0}, {HIGH, ALL, 2, 0, 0}},
        {{EVEN, ALL, 1, 0, 1}, {EVEN, ALL, 1, 1, 0}, {ODD, ALL, 1, 0, 1}, {ODD, ALL, 1, 1, 0}},
        {{ALL, EVEN, 0, 0, 1}, {ALL, ODD, 0, 0, 1}, {EVEN, ALL, 1, 0, 0}, {ODD, ALL, 1, 0, 0}}};
    return &colours[colour / GRID_COLOURS][colour % GRID_COLOURS];
}

static uint32_t grid_slot(const Cloth *cloth, uint32_t column, uint32_t row) {
    return row * cloth->columns + column_place(cloth->columns, column);
}

uint32_t tc_grid_link_count(const Cloth *cloth, GridPattern kind, uint32_t colour) {
    const GridColour *pattern = tc_grid_colour((kind - GRID_SKIPS) * GRID_COLOURS + colour);
    return count_with_bits(cloth->rows - pattern->rows_down, pattern->row_bits) *
           count_with_bits(link_columns(pattern, cloth->columns), pattern->column_bits);
}

/* The `n`th number, in ascending order, whose bit is set. */
static uint32_t nth_with_bits(uint32_t n, uint32_t bits) {
    const uint32_t in_four = count_with_bits(4, bits);
    uint32_t number = n / in_four * 4;
    for (uint32_t left = n % in_four + 1;; number++) {
        left -= bits >> number % 4 & 1;
        if (left == 0) {
            return number;
        }
    }
}

static double link_weight(const Cloth *cloth, GridPattern kind, bool down, uint32_t column,
                          uint32_t row) {
    if (kind == GRID_SKIPS) {
        return 16 / (cloth->spacing * cloth->spacing);
    }
    const bool on_boundary =
        down ? column == 0 || column == cloth->columns - 1 : row == 0 || row == cloth->rows - 1;
    return kind == GRID_THREADS && on_boundary ? 0.5 : 1;
}

Constraint tc_grid_link(const Cloth *cloth, GridPattern kind, uint32_t colour, uint32_t index) {
    const GridColour *pattern = tc_grid_colour((kind - GRID_SKIPS) * GRID_COLOURS + colour);
    const uint32_t columns = link_columns(pattern, cloth->columns);
    const uint32_t in_row = count_with_bits(columns, pattern->column_bits);
    const uint32_t row = nth_with_bits(index / in_row, pattern->row_bits);
    uint32_t along = index % in_row;
    uint32_t run = 0;
    for (; run < 3; run++) {
        const uint32_t length = (pattern->column_bits >> run & 1) * run_length(columns, run);
        if (along < length) {
            break;
        }
        along -= length;
    }
    const uint32_t column = 4 * along + run;
    return (Constraint){{grid_slot(cloth, column + pattern->column_a, row),
                         grid_slot(cloth, column + pattern->column_b, row + pattern->rows_down)},
                        link_weight(cloth, kind, pattern->rows_down > 0, column, row)};
}

static bool preset_pins(const tricot_grid *grid, uint32_t column, uint32_t row) {
    const bool side = column == 0 || column == grid->columns - 1;
    switch (grid->pin_preset) {
    case TRICOT_PINS_TOP_EDGE:
        return row == 0;
    case TRICOT_PINS_TOP_CORNERS:
        return side && row == 0;
    case TRICOT_PINS_LEFT_EDGE:
        return column == 0;
    case TRICOT_PINS_FOUR_CORNERS:
        return side && (row == 0 || row == grid->rows - 1);
    default:
        return false;
    }
}

/* The diagonal flips with each column. These chevrons give hinges their true stiffness, where one
 * direction or a checkerboard gives 0.82 of it. */
static void add_cell(Cloth *cloth, uint32_t column, uint32_t row) {
    static const int orders[2][6] = {{0, 2, 3, 0, 3, 1}, {0, 2, 1, 1, 2, 3}};
    const uint32_t corners[4] = {grid_slot(cloth, column, row), grid_slot(cloth, column + 1, row),
                                 grid_slot(cloth, column, row + 1),
                                 grid_slot(cloth, column + 1, row + 1)};
    uint32_t *triangles = cloth->triangles + 6 * ((size_t)row * (cloth->columns - 1) + column);
    for (int i = 0; i < 6; i++) {
        triangles[i] = corners[orders[column % 2][i]];
    }
    for (int i = 0; i < 4; i++) {
        cloth->areas[corners[i]] += cloth->spacing * cloth->spacing / 4;
    }
}

tricot_status tc_shape_grid(Host *host, Cloth *cloth, const tricot_grid *grid) {
    const uint32_t cells = (grid->columns - 1) * (grid->rows - 1);
    TRY(tc_allocate_shape(host, cloth, grid->columns * grid->rows, 2 * cells));
    cloth->columns = grid->columns;
    cloth->rows = grid->rows;
    cloth->spacing = grid->spacing;
    cloth->area = cells * grid->spacing * grid->spacing;
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t column = 0; column < grid->columns; column++) {
            const uint32_t vertex = row * grid->columns + column;
            const uint32_t slot = grid_slot(cloth, column, row);
            cloth->slot_of[vertex] = slot;
            cloth->vertex_of[slot] = vertex;
            cloth->rest[slot] = tc_grid_flat_position(grid, column, row);
            if (column + 1 < grid->columns && row + 1 < grid->rows) {
                add_cell(cloth, column, row);
            }
        }
    }
    return TRICOT_OK;
}

void tc_add_preset_pins(const tricot_grid *grid, bool *pinned) {
    for (uint32_t row = 0; row < grid->rows; row++) {
        for (uint32_t column = 0; column < grid->columns; column++) {
            *pinned++ |= preset_pins(grid, column, row);
        }
    }
}

uint64_t tc_hash_grid(const tricot_grid *grid) {
    const uint64_t hash = mixed(mixed(grid->orientation, grid->columns), grid->rows);
    return mixed_bytes(hash, &grid->spacing, sizeof grid->spacing);
}

/* A corner shows the orientation. */
bool tc_is_from_grid(const Cloth *cloth, const void *grid) {
    const tricot_grid *own = grid;
    return cloth->columns == own->columns && cloth->rows == own->rows &&
           cloth->spacing == own->spacing &&
           same_vector(cloth->rest[cloth->slot_of[0]], tc_grid_flat_position(own, 0, 0));
}
