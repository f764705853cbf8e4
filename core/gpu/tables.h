/* A GPU's buffers, routines and kernels, as scripts/generate makes them from core/gpu/fused.toml
 * and the features' declarations. Each list starts with the plan's own buffers or passes. */
#ifndef TRICOT_CORE_GPU_TABLES_H
#define TRICOT_CORE_GPU_TABLES_H

#include "core/device/tables.h"
#include "core/generated/gpu_ids.h"

typedef struct {
    const char *name;
    uint32_t stride; /* bytes in an element */
    bool streamed;
    uint32_t home; /* the buffer that a kernel binds to reach it: its heap, or itself */
    uint32_t base; /* which of the bases says where it starts in its heap */
} GpuBufferEntry;

typedef uint32_t FusedSet;
#define FUSED_BIT(kernel) ((FusedSet)1 << ((kernel)-PASS_COUNT))

/* What a kernel runs for one item: a pass, or a part of the work on a tile. */
typedef struct {
    const char *name;
    FusedSet kernels; /* that have it */
    uint32_t weight;  /* the buffer that tells how long an item loops, or GPU_BUFFER_COUNT */
    uint32_t read_count;
    uint32_t write_count;
    uint32_t own_count;
    const uint32_t *reads;
    const uint32_t *writes;
    const uint32_t *own; /* buffers of which an item touches only its own part */
} RoutineEntry;

typedef struct {
    const char *name;
    uint32_t threads;     /* that a fused kernel would like; 0 for a pass's own kernel */
    uint32_t group_bytes; /* of group memory */
    bool resident;        /* one group takes all of a cloth's items, or all of the world's */
    bool balanced;        /* see kernels/balance.h */
    /* What it binds, in order: only buffers that are their own home. The table is its first
     * read. */
    uint32_t read_count;
    uint32_t write_count;
    const uint32_t *reads;
    const uint32_t *writes;
} KernelEntry;

enum {
    MAX_KERNEL_BINDINGS = 32,
    MAX_KERNEL_WRITES = 8
};

extern const GpuBufferEntry tc_gpu_buffers[GPU_BUFFER_COUNT];
extern const RoutineEntry tc_routines[ROUTINE_COUNT];
extern const KernelEntry tc_kernels[KERNEL_COUNT];

static inline uint32_t binding_count(const KernelEntry *kernel) {
    return kernel->read_count + kernel->write_count;
}

/* The reads come before the writes. */
static inline uint32_t bound_buffer(const KernelEntry *kernel, uint32_t binding) {
    return binding < kernel->read_count ? kernel->reads[binding]
                                        : kernel->writes[binding - kernel->read_count];
}

#endif
