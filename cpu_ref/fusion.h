/* The fused path for grids of links.
 *
 * A sweep takes a grid's rows through a small window, where they lie as separate arrays of x, y and
 * z. A row is predicted as it enters, and meets the colliders and is committed as it leaves. In
 * between, all twelve colours follow one another down the window, each just far enough behind the
 * last that every particle sees its links in the order of the plain dispatches. So the bits are the
 * same, while the rows stay in the cache and no link needs a gather.
 *
 * Threads sweep bands of rows. Near a cut between two bands each later colour stays further away,
 * and a second sweep of the seam does the wedge that both left. */
#ifndef TRICOT_CPU_FUSION_H
#define TRICOT_CPU_FUSION_H

#include "core/backend.h"
#include "cpu_ref/bindings.h"

enum {
    MAX_LANES = 8,
    BATCH = 4,    /* vectors in flight, to hide the latency of the reciprocal root */
    MAX_LAG = 10, /* rows by which the last colour trails the first */
    WINDOW_ROWS = MAX_LAG + 1
};

/* Neighbouring links of one colour, as offsets within a row of slots and a row of links. */
typedef struct {
    uint32_t a;
    uint32_t b;
    uint32_t link;
    uint32_t live; /* lanes; the rest belong to other links, or to none */
} LinkVector;

typedef struct {
    uint32_t first_link;
    uint32_t row_links;
    uint32_t row_bits; /* as in GridColour */
    uint32_t rows_down;
    uint32_t vector_count; /* whole batches */
    const LinkVector *vectors;
} Stage;

typedef struct {
    uint32_t first_slot;
    uint32_t columns;
    uint32_t rows;
    size_t row_offsets[WINDOW_ROWS];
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
    LinkVector *vectors;
    Cut *cuts; /* one more than the bands */
    uint32_t band_count;
    float *windows; /* one for each band */
    size_t window_floats;
} Plan;

/* The dispatches that one sweep stands for. Those that are absent are NULL. */
typedef struct {
    const Dispatch *predict;
    const Dispatch *links; /* the first colour's */
    uint32_t end_link;     /* past the last colour's */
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
    SHELF_FLOATS = 4264,
    WIDEST_ROW = SHELF_FLOATS - MAX_LANES
};

#endif
