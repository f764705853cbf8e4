/* How a grid is stored and linked.
 *
 * Each row is stored as four runs, of the columns whose index is 0, 1, 2 and 3 modulo 4. The links
 * of a colour are listed by row, then by run, so both ends of neighbouring links lie in
 * neighbouring slots: a GPU's loads coalesce, and a CPU needs no gathers. */
#ifndef TRICOT_CORE_MODEL_GRID_ORDER_H
#define TRICOT_CORE_MODEL_GRID_ORDER_H

#include <stdint.h>

enum {
    GRID_COLOURS = 4 /* of each kind of link */
};

/* For each row r and column c whose bits are set (modulo 4), a link joins (r, c + column_a) to
 * (r + rows_down, c + column_b). */
typedef struct {
    uint8_t row_bits;
    uint8_t column_bits;
    uint8_t rows_down;
    uint8_t column_a;
    uint8_t column_b;
} GridColour;

/* The twelve colours, in the order of solving: skips, diagonals, then threads. */
const GridColour *tc_grid_colour(uint32_t colour);

/* How many numbers below `count` are `run` modulo 4. */
static inline uint32_t run_length(uint32_t count, uint32_t run) {
    return (count + 3 - run) / 4;
}

/* Where a column lies in its row. */
static inline uint32_t column_place(uint32_t columns, uint32_t column) {
    const uint32_t run = column % 4;
    return run * (columns / 4) + (run < columns % 4 ? run : columns % 4) + column / 4;
}

/* How many values of c give a link in one row. */
static inline uint32_t link_columns(const GridColour *colour, uint32_t columns) {
    return columns - (colour->column_a > colour->column_b ? colour->column_a : colour->column_b);
}

/* How many numbers below `count` have their bit set. */
static inline uint32_t count_with_bits(uint32_t count, uint32_t bits) {
    uint32_t total = 0;
    for (uint32_t run = 0; run < 4; run++) {
        total += (bits >> run & 1) * run_length(count, run);
    }
    return total;
}

#endif
