/* The fused path for grids of links.
 *
 * A sweep takes a grid's rows through a small window, where they lie as separate arrays of x, y and
 * z. Rows come four at a time, in beats. A row is predicted as it enters, and meets the colliders
 * and is committed as it leaves. In between, all twelve colours follow one another down the window,
 * each just far enough behind the last that every particle sees its links in the order of the plain
 * dispatches. So the bits are the same, while the rows stay in the cache and no link needs a
 * gather.
 *
 * Threads sweep bands of rows. Near a cut between two bands each later colour stays further away,
 * and a second sweep of the seam does the wedge that both left. */
#ifndef TRICOT_CPU_FUSION_H
#define TRICOT_CPU_FUSION_H

#include "core/backend.h"
#include "cpu_ref/bindings.h"

enum {
    MAX_LANES = 16,
    BEAT_ROWS = 4, /* enter the window together: the period of the colours */
    MOST_LAG = 5,  /* rows by which the last colour trails them */
    WINDOW_ROWS = BEAT_ROWS + MOST_LAG,
    STRANDS = 8,   /* of a colour in a beat: two runs of four rows, or four runs of two */
    SEAM_ROWS = 10 /* on either side of a cut: the sum of the rows that the colours cross */
};

/* A table holds a vector of each of these for each vector of a strand. The limits are left out
 * where no link has any. Lanes past the strand's end hold zeros, and so pull by nothing. */
enum {
    TABLE_REST,
    TABLE_STIFFNESS,
    TABLE_SHARE,
    TABLE_SHORTEST,
    TABLE_LONGEST,
    PLAIN_FIELDS = TABLE_SHORTEST,
    LIMITED_FIELDS = TABLE_LONGEST + 1
};

/* What one colour solves in one beat. A strand is the links that start in one run of one row, so
 * both their ends lie side by side. An idle one works on the window's spare row. */
struct Strands {
    uint32_t a[STRANDS]; /* in the window */
    uint32_t b[STRANDS];
    uint32_t table[STRANDS]; /* in the stage's tables; 0 if it is idle */
};

/* One colour of one grid. */
struct Stage {
    uint32_t first_link;
    uint32_t row_links;
    uint32_t runs; /* strands in a row */
    uint32_t rows_down;
    /* For each strand of beat 0: its upper row, and its links. The first has the most. */
    int rows[STRANDS];
    int links[STRANDS];  /* counted from the colour's first */
    uint32_t a[STRANDS]; /* within a row of slots */
    uint32_t b[STRANDS];
    uint32_t lengths[STRANDS];
    Strands *beats;
    float *tables; /* a strand of zeros, then the rest; those that repeat the row before share */
};

typedef struct {
    uint32_t first_slot;
    uint32_t columns;
    uint32_t rows;
    const KernelSet *row_set;              /* the widest that fits a row */
    const KernelSet *link_set;             /* the one that best fits a run */
    uint32_t row_offsets[WINDOW_ROWS + 1]; /* the last is the spare row */
    uint32_t stage_count;
    Stage stages[GRID_LINK_COLOURS];
} Grid;

/* Where one thread's band ends and the next begins. */
typedef struct {
    uint32_t grid;
    uint32_t row;
} Cut;

typedef struct {
    Grid *grids;
    uint32_t grid_count;
    float *tables; /* copies of the links, in whole and aligned vectors */
    Strands *beats;
    bool changing;         /* a pass writes the links, so no strands share a table */
    bool stale;            /* the links have been written since they were copied */
    uint32_t *node_blocks; /* the grids' blocks that hold coarse nodes */
    uint32_t node_block_count;
    float *set_aside; /* their displacements */
    Cut *cuts;        /* one more than the bands */
    uint32_t band_count;
    float *windows; /* one for each band */
    size_t window_floats;
} Plan;

/* The dispatches that one sweep stands for. Those that are absent are NULL. */
typedef struct {
    const Dispatch *predict;
    const Dispatch *spread; /* the coarse levels lie between these two */
    const Dispatch *links;  /* the first colour's */
    uint32_t end_link;      /* past the last colour's */
    const Dispatch *contact;
    const Dispatch *commit;
} Span;

struct Sweep {
    void *const *buffers;
    const Span *span;
    const Grid *grid;
    float *window;
    uint32_t first_row; /* of a band; for a seam, both are the cut */
    uint32_t end_row;
};

/* The window is made of shelves of six arrays, on which rows stand side by side. A constant
 * distance between the arrays lets one register address all six. It is no multiple of a cache way.
 */
enum {
    SHELF_FLOATS = 4272,
    SHELF_SIZE = 6 * SHELF_FLOATS,
    WIDEST_ROW = SHELF_FLOATS - MAX_LANES
};

/* A place in the window is a pointer into the first of its six arrays. */
static inline float *window_row(const Sweep *sweep, uint32_t row) {
    return sweep->window + sweep->grid->row_offsets[row % WINDOW_ROWS];
}

/* The last beats bring in no rows, and let the later colours catch up. */
static inline uint32_t beat_count(const Grid *grid) {
    return (grid->rows + WINDOW_ROWS - 1) / BEAT_ROWS;
}

static inline uint32_t first_link_in(const Stage *stage, uint32_t beat, uint32_t strand) {
    return stage->first_link + beat * (STRANDS / stage->runs) * stage->row_links +
           (uint32_t)stage->links[strand];
}

static inline void make_idle(const Grid *grid, Strands *strands, uint32_t strand) {
    strands->a[strand] = strands->b[strand] = grid->row_offsets[WINDOW_ROWS];
    strands->table[strand] = 0;
}

static inline size_t rounded_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

void tc_cpu_sweep(const Sweep *sweep);

#endif
