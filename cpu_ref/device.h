/* A CPU device: its buffers, its kernels and its threads. */
#ifndef TRICOT_CPU_DEVICE_H
#define TRICOT_CPU_DEVICE_H

#include "core/backend.h"
#include "cpu_ref/fusion.h"
#include "cpu_ref/paths.h"

typedef struct {
    Host *host;
    Path path;
    size_t real_size;
    uint32_t threads;
    tricot_parallel_for_function parallel_for;
    const Program *program;
    Plan plan;
    void *readback;
    size_t readback_size;
} CpuDevice;

/* threads.c: calls the task for each index below `count`, flushing subnormals as a GPU does. */
void tc_cpu_share(const CpuDevice *device, tricot_task_function task, void *context,
                  uint32_t count);
uint32_t tc_cpu_cores(void);
double tc_cpu_seconds(void);

/* dispatch.c */
void tc_cpu_run_dispatch(const CpuDevice *device, const Dispatch *dispatch);
bool tc_cpu_skips(const CpuDevice *device, const Dispatch *dispatch);

/* plan.c: lays out the bound program's grids for sweeping. */
tricot_status tc_cpu_plan(CpuDevice *device);
void tc_cpu_free_plan(CpuDevice *device);

/* strands.c: the plan's copy of the links, and what keeps it current. */
void tc_cpu_add_stages(Grid *grid, const GridHint *hint);
tricot_status tc_cpu_list_strands(CpuDevice *device);
void tc_cpu_note_write(CpuDevice *device, const DeviceBuffer *buffer);
void tc_cpu_note_dispatches(const CpuDevice *device, const Dispatch *first, const Dispatch *end);

/* foresight.c: runs the dispatches between a span's prediction and its spread. */
tricot_status tc_cpu_list_node_blocks(CpuDevice *device);
void tc_cpu_run_coarse_levels(const CpuDevice *device, const Span *span);

/* fusion.c: runs the longest fusable start of these dispatches, at least one, and counts them. */
uint32_t tc_cpu_run_fused(const CpuDevice *device, const Dispatch *dispatches, uint32_t count);

#endif
