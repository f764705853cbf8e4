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

typedef struct {
    uint32_t lanes;
    RangeKernel passes[PASS_COUNT];    /* a wide set has none for a NARROW pass */
    void (*sweep)(const Sweep *sweep); /* only a wide set has it */
} KernelSet;

#endif
