/* What the two halves of the model of a GPU share: driver.c keeps the buffers and adds up the
 * counts, and groups.c runs one work-group. */
#ifndef TRICOT_CPU_MODEL_MODEL_H
#define TRICOT_CPU_MODEL_MODEL_H

#include "core/gpu/constants.h"
#include "core/gpu/driver.h"
#include "cpu_ref/bindings.h"

enum {
    MODEL_THREADS = 1024,
    MODEL_GROUP_BYTES = 32768,
    SECTOR_BYTES = 32,
    WARP_LANES = 32
};

/* The last launch that read a sector, and the last that wrote it. */
typedef struct {
    uint32_t stamps[2];
} Sector;

/* A buffer as a kernel sees it, from its base on. */
typedef struct {
    unsigned char *bytes;
    Sector *sectors;
    size_t size;
} View;

/* Accesses by lanes, and the time for which their warps ran, in the same unit. */
typedef struct {
    uint64_t worked;
    uint64_t held;
} LaneUse;

typedef struct {
    Bindings bindings; /* first, so that a kernel's `launch` leads here */
    View views[GPU_BUFFER_COUNT];
    const GpuLaunch *launch;
    uint32_t stamp;
    float group_reals[MODEL_GROUP_BYTES / sizeof(float)];
    uint32_t group_words[MODEL_GROUP_BYTES / sizeof(uint32_t)];
    uint32_t nowhere[4];               /* stands in for an element that does not exist */
    uint64_t by_thread[MODEL_THREADS]; /* accesses in the group that ran last */
    uint64_t barriers;                 /* likewise */
    const char *overrun;
    LaneUse lanes;
    LaneUse contact_lanes;
    tricot_step_cost cost;
} Machine;

void tc_run_group(Machine *machine, uint32_t group);

#endif
