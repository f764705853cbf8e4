/* The order of work in the sweep of one band or seam of a grid, which fusion.h describes. */
#include "cpu_ref/fusion.h"

static bool is_seam(const Sweep *sweep) {
    return sweep->first_row == sweep->end_row;
}

/* Whether a band, and not a seam, does what touches these rows after colours that cross `reach`
 * rows in all. */
static bool clear_of_cuts(const Sweep *sweep, int top, int bottom, int reach) {
    const int first = (int)sweep->first_row;
    const int end = (int)sweep->end_row;
    const int rows = (int)sweep->grid->rows;
    if (first == end) {
        return top >= first + reach || bottom < first - reach;
    }
    return top >= (first > 0 ? first + reach : 0) && bottom < (end < rows ? end - reach : rows);
}

static void solve_stage(const Sweep *sweep, const Stage *stage, int beat, int reach) {
    const Grid *grid = sweep->grid;
    const Strands *strands = &stage->beats[beat];
    const int down = (int)stage->rows_down;
    const int top = stage->rows[0] + beat * BEAT_ROWS;
    if (!is_seam(sweep) && clear_of_cuts(sweep, top, top + BEAT_ROWS - 1 + down, reach)) {
        grid->link_set->solve_strands(sweep, stage, strands, (uint32_t)beat);
        return;
    }
    Strands own = *strands;
    uint32_t any = 0;
    for (uint32_t i = 0; i < STRANDS; i++) {
        const int row = stage->rows[i] + beat * BEAT_ROWS;
        if (clear_of_cuts(sweep, row, row + down, reach) == is_seam(sweep)) {
            make_idle(grid, &own, i);
        }
        any |= own.table[i];
    }
    if (any) {
        grid->link_set->solve_strands(sweep, stage, &own, (uint32_t)beat);
    }
}

static void solve_colours(const Sweep *sweep, int beat) {
    const Span *span = sweep->span;
    const Grid *grid = sweep->grid;
    int reach = 0;
    for (const Stage *stage = grid->stages; stage < grid->stages + grid->stage_count; stage++) {
        if (stage->first_link >= span->links->first && stage->first_link < span->end_link) {
            solve_stage(sweep, stage, beat, reach);
            reach += (int)stage->rows_down;
        }
    }
}

void tc_cpu_sweep(const Sweep *sweep) {
    const KernelSet *set = sweep->grid->row_set;
    const bool seam = is_seam(sweep);
    const int first = (int)sweep->first_row - (seam ? SEAM_ROWS : 0);
    const int end = (int)sweep->end_row + (seam ? SEAM_ROWS : 0);
    int oldest = first;
    for (int beat = first / BEAT_ROWS; oldest < end; beat++) {
        const int top = beat * BEAT_ROWS;
        const int next = top + BEAT_ROWS;
        if (top < end) {
            set->enter_rows(sweep, (uint32_t)(top > first ? top : first),
                            (uint32_t)(next < end ? next : end), !seam);
        }
        solve_colours(sweep, beat);
        for (; oldest < next - MOST_LAG && oldest < end; oldest++) {
            set->leave_row(sweep, (uint32_t)oldest,
                           seam || clear_of_cuts(sweep, oldest, oldest, SEAM_ROWS));
        }
    }
}
