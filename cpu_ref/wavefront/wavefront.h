/* The fused path for grids of links, as the rest of the backend sees it. tiles.h has the method. */
#ifndef TRICOT_CPU_WAVEFRONT_WAVEFRONT_H
#define TRICOT_CPU_WAVEFRONT_WAVEFRONT_H

#include "core/plan/fusion.h"
#include "cpu_ref/cpu.h"

enum {
    BLOCK_FLOATS = 4 * BLOCK_SLOTS
};

typedef struct Grid Grid;

/* Where a grid's tables come from. It is all zero for a cloth that is not fused. */
typedef struct {
    GridHint hint;
    Interval nodes;
} GridSource;

typedef struct {
    Span span;          /* during a run: the present or the next one */
    bool idle;          /* that span has no work to do */
    bool planar_before; /* see tiles.h */
    bool planar_after;
    Grid *grid; /* NULL if the cloth is not fused */
    bool stale; /* the grid is not that of `built`, or its links or nodes have been written */
    GridSource built;
    GridSource wanted;
} Seat;

/* Where one thread's band ends and the next begins. */
typedef struct {
    uint32_t cloth; /* in the batch */
    uint32_t row;
} Boundary;

/* It starts as zeros. */
typedef struct {
    Seat *seats;
    uint32_t seat_count; /* at least the program's */
    uint32_t workers;
    Boundary *boundaries; /* two for each worker */
    float *windows;       /* one for each */
    size_t window_floats;
} Wavefront;

/* grids.c: keeps the tables current, and rebuilds only those of grids that changed. */
tricot_status tc_wavefront_bind(Wavefront *wavefront, const Cpu *cpu);
void tc_wavefront_free(Wavefront *wavefront, Host *host);

/* spans.c: a batch's backlog starts with a rewind. Advancing does the fused work that belongs at a
 * dispatch, and adds it to `launches`. Both return the next dispatch to advance to, or `end`. */
extern const Fusion tc_wavefront_fusion;
const Dispatch *tc_wavefront_rewind(const Wavefront *wavefront, const Batch *batch,
                                    const Dispatch *first, const Dispatch *end);
const Dispatch *tc_wavefront_advance(const Wavefront *wavefront, const Batch *batch,
                                     const Dispatch *dispatch, const Dispatch *end,
                                     uint32_t *launches);

#endif
