/* Wavefront tiling of a grid of links (Wolfe 1986, "Loop skewing: the wavefront method revisited").
 *
 * A grid's rows pass through a small window, where they lie as separate arrays of x, y and z. They
 * come four at a time, in waves. A row is predicted as it enters, and meets the colliders and is
 * committed as it leaves. In between, all twelve colours follow one another down the window, each
 * just far enough behind the last that every particle sees its links in the order of the plain
 * dispatches. So the bits are the same, while the rows stay in the cache and no link needs a
 * gather.
 *
 * If the next substep's tiles are the next to use the rows, those are left planar: each row's part
 * of a buffer holds all its x, then its y and z, as the window does.
 *
 * There are two kinds of tile. Each thread takes a band of rows, in which each later colour stays
 * further from the next band. Then a wedge does what the bands on both sides of a boundary left. */
#ifndef TRICOT_CPU_WAVEFRONT_TILES_H
#define TRICOT_CPU_WAVEFRONT_TILES_H

#include "core/plan/fusion.h"
#include "cpu_ref/bindings.h"

/* The positions in a span. */
enum {
    AT_PREDICT = 1,
    AT_COARSE_LEVELS,
    AT_PROLONG,
    AT_LINKS,
    AT_CONTACT,
    AT_COMMIT
};

enum {
    WAVE_ROWS = 4, /* enter the window together: the period of the colours */
    MOST_LAG = 5,  /* rows by which the last colour trails them */
    WINDOW_ROWS = WAVE_ROWS + MOST_LAG,
    SEGMENTS = 8,   /* of a colour in a wave: two runs of four rows, or four runs of two */
    WEDGE_ROWS = 10 /* on either side of a boundary: the sum of the rows that the colours cross */
};

/* The window is made of panels of six arrays, in which rows stand side by side. A constant distance
 * between the arrays lets one register address all six. It is no multiple of a cache way. */
enum {
    ARRAY_FLOATS = 4272,
    PANEL_FLOATS = 6 * ARRAY_FLOATS,
    WIDEST_ROW = ARRAY_FLOATS - MAX_LANES
};

/* A table holds a vector of each of these for each vector of a segment. The limits are left out
 * if the grid has none. Lanes past the segment's end hold zeros, and so pull by nothing. */
enum {
    TABLE_REST,
    TABLE_STIFFNESS,
    TABLE_SHARE,
    TABLE_SHORTEST,
    TABLE_LONGEST,
    PLAIN_FIELDS = TABLE_SHORTEST,
    LIMITED_FIELDS = TABLE_LONGEST + 1
};

/* What one colour solves in one wave. A segment is the links that start in one run of one row, so
 * both their ends lie side by side. An idle one works on the window's spare row. */
struct Segments {
    uint32_t a[SEGMENTS]; /* in the window */
    uint32_t b[SEGMENTS];
    uint32_t table[SEGMENTS]; /* in the colour's tables; 0 if it is idle */
};

struct Colour {
    uint32_t first_link;
    uint32_t row_links;
    uint32_t runs; /* segments in a row */
    uint32_t rows_down;
    /* For each segment of wave 0: its upper row, and its links. The first has the most. */
    int rows[SEGMENTS];
    int links[SEGMENTS];  /* counted from the colour's first */
    uint32_t a[SEGMENTS]; /* within a row of slots */
    uint32_t b[SEGMENTS];
    uint32_t lengths[SEGMENTS];
    Segments *waves;
    float *tables; /* a segment of zeros, then the rest; those that repeat the row before share */
};

typedef struct Grid {
    uint32_t first_slot;
    uint32_t columns;
    uint32_t rows;
    uint32_t fields;                       /* in its tables */
    const KernelSet *row_set;              /* the widest that fits a row */
    const KernelSet *link_set;             /* the one that best fits a run */
    uint32_t row_offsets[WINDOW_ROWS + 1]; /* the last is the spare row */
    uint32_t colour_count;
    Colour colours[GRID_LINK_COLOURS];
    float *tables;         /* every colour's: copies of the links, in whole and aligned vectors */
    uint32_t *node_blocks; /* the blocks that hold coarse nodes */
    uint32_t node_block_count;
    float *set_aside; /* their displacements, while the coarse levels run */
    Segments waves[]; /* every colour's */
} Grid;

struct Tile {
    void *const *buffers;
    const Span *span;
    const Grid *grid;
    float *window;
    uint32_t first_row; /* of a band; for a wedge, both are the boundary */
    uint32_t end_row;
    bool planar_before; /* how the rows lie in their buffers */
    bool planar_after;
};

static inline bool is_wedge(const Tile *tile) {
    return tile->first_row == tile->end_row;
}

static inline uint32_t first_link_in(const Colour *colour, uint32_t wave, uint32_t segment) {
    return colour->first_link + wave * (SEGMENTS / colour->runs) * colour->row_links +
           (uint32_t)colour->links[segment];
}

static inline void make_idle(const Grid *grid, Segments *segments, uint32_t segment) {
    segments->a[segment] = segments->b[segment] = grid->row_offsets[WINDOW_ROWS];
    segments->table[segment] = 0;
}

void tc_run_tile(const Tile *tile);

#endif
