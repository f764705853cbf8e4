/* Takes one band or wedge through its waves: rows enter, colours are solved, and rows leave. */
#include "cpu_ref/wavefront/tiles.h"

/* Whether a band, and not a wedge, does what touches these rows after colours that cross `reach`
 * rows in all. */
static bool belongs_to_band(const Tile *tile, int top, int bottom, int reach) {
    const int first = (int)tile->first_row;
    const int end = (int)tile->end_row;
    const int rows = (int)tile->grid->rows;
    if (is_wedge(tile)) {
        return top >= first + reach || bottom < first - reach;
    }
    return (first == 0 || top >= first + reach) && (end == rows || bottom < end - reach);
}

static void solve_colour(const Tile *tile, const Colour *colour, int wave, int reach) {
    const Grid *grid = tile->grid;
    const Segments *segments = &colour->waves[wave];
    const int down = (int)colour->rows_down;
    const int top = colour->rows[0] + wave * WAVE_ROWS;
    Segments own;
    if (is_wedge(tile) || !belongs_to_band(tile, top, top + WAVE_ROWS - 1 + down, reach)) {
        own = *segments;
        segments = &own;
        for (uint32_t i = 0; i < SEGMENTS; i++) {
            const int row = colour->rows[i] + wave * WAVE_ROWS;
            if (belongs_to_band(tile, row, row + down, reach) == is_wedge(tile)) {
                make_idle(grid, &own, i);
            }
        }
    }
    uint32_t busy = 0;
    for (uint32_t i = 0; i < SEGMENTS; i++) {
        busy |= segments->table[i];
    }
    if (busy) {
        grid->link_set->solve_segments(tile, colour, segments, (uint32_t)wave);
    }
}

static void solve_colours(const Tile *tile, int wave) {
    const Range links = tile->span->items;
    int reach = 0;
    for (uint32_t i = 0; i < tile->grid->colour_count; i++) {
        const Colour *colour = &tile->grid->colours[i];
        if (colour->first_link - links.first < links.count) {
            solve_colour(tile, colour, wave, reach);
            reach += (int)colour->rows_down;
        }
    }
}

void tc_run_tile(const Tile *tile) {
    const RowKernels *rows = tile->grid->row_set->rows;
    const bool wedge = is_wedge(tile);
    const int first = (int)tile->first_row - (wedge ? WEDGE_ROWS : 0);
    const int end = (int)tile->end_row + (wedge ? WEDGE_ROWS : 0);
    int oldest = first;
    for (int wave = first / WAVE_ROWS; oldest < end; wave++) {
        const int top = wave * WAVE_ROWS;
        const int next = top + WAVE_ROWS;
        if (top < end) {
            rows->enter(tile, (uint32_t)(top > first ? top : first),
                        (uint32_t)(next < end ? next : end));
        }
        solve_colours(tile, wave);
        for (; oldest < next - MOST_LAG && oldest < end; oldest++) {
            rows->leave(tile, (uint32_t)oldest,
                        wedge || belongs_to_band(tile, oldest, oldest, WEDGE_ROWS));
        }
    }
}
