/* What a kernel is handed on the CPU, and the sets of compiled kernels that a device chooses from.
 */
#ifndef TRICOT_CPU_BINDINGS_H
#define TRICOT_CPU_BINDINGS_H

#include "core/tables.h"

typedef struct {
    void *const *buffers; /* by BufferId */
    uint32_t flags;
    uint32_t argument;
} Bindings;

/* Runs a pass over the items from `first` up to `end`, a whole number of vectors. */
typedef void (*RangeKernel)(const Bindings *bindings, uint32_t first, uint32_t end);

/* See cpu_ref/fusion.h. */
typedef struct Sweep Sweep;
typedef struct Stage Stage;
typedef struct Strands Strands;

typedef struct {
    uint32_t lanes;
    RangeKernel passes[PASS_COUNT]; /* a wide set has none for most NARROW passes */

    /* The parts of a sweep, which only a wide set has. */
    void (*enter_rows)(const Sweep *sweep, uint32_t first, uint32_t end, bool fresh);
    void (*solve_strands)(const Sweep *sweep, const Stage *stage, const Strands *strands,
                          uint32_t beat);
    void (*leave_row)(const Sweep *sweep, uint32_t row, bool finished);
} KernelSet;

#endif
