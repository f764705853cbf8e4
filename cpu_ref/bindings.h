/* What a kernel is handed on the CPU, and the sets of compiled kernels that a device chooses
 * from. */
#ifndef TRICOT_CPU_REF_BINDINGS_H
#define TRICOT_CPU_REF_BINDINGS_H

#include "core/generated/ids.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_LANES = 16
};

typedef struct {
    void *const *buffers; /* by BufferId */
    uint32_t flags;
    uint32_t argument;
    uint32_t offset;
    const uint32_t *list; /* the items of a listed kernel, or the offset of each lane of a pack */
} Bindings;

/* Runs a pass over the items from `first` up to `end`: a whole number of vectors, and all of one
 * cloth if the pass has a pool. */
typedef void RangeKernel(const Bindings *bindings, uint32_t first, uint32_t end);

/* The vector work of cpu_ref/packs/pack.h. */
typedef struct Pack Pack;
typedef void PackKernel(const Pack *pack, uint32_t flags, uint32_t first, uint32_t end);
typedef struct {
    void (*enter)(const Pack *pack);
    void (*leave)(const Pack *pack, bool moved);
    PackKernel *predict;
    PackKernel *links;
    PackKernel *commit;
} PackKernels;

/* The vector work of cpu_ref/wavefront/tiles.h. */
typedef struct Tile Tile;
typedef struct Colour Colour;
typedef struct Segments Segments;
typedef struct {
    void (*enter)(const Tile *tile, uint32_t first_row, uint32_t end_row);
    void (*leave)(const Tile *tile, uint32_t row, bool finished);
} RowKernels;
typedef void SegmentKernel(const Tile *tile, const Colour *colour, const Segments *segments,
                           uint32_t wave);

typedef struct {
    uint32_t lanes;
    RangeKernel *passes[PASS_COUNT]; /* a wide set has none for a narrow pass without an override */
    /* Only a wide set has the rest. */
    RangeKernel *listed[PASS_COUNT]; /* for passes that solve constraints: see wide/listed.h */
    const PackKernels *packs;
    const RowKernels *rows;
    SegmentKernel *solve_segments;
} KernelSet;

#endif
