/* A CPU device: its buffers, its kernels and its threads. */
#ifndef TRICOT_CPU_DEVICE_H
#define TRICOT_CPU_DEVICE_H

#include "core/backend.h"
#include "cpu_ref/paths.h"

typedef struct {
    Host *host;
    Path path;
    size_t real_size;
    uint32_t threads;
    tricot_parallel_for_function parallel_for;
    const Program *program;
    void *readback;
    size_t readback_size;
} CpuDevice;

/* threads.c: calls the task for each index below `count`, flushing subnormals as a GPU does. */
void tc_cpu_share(const CpuDevice *device, tricot_task_function task, void *context,
                  uint32_t count);
uint32_t tc_cpu_cores(void);
double tc_cpu_seconds(void);

/* dispatch.c */
/* Runs some of a dispatch's items on this thread, inside a task. */
void tc_cpu_run_items(const CpuDevice *device, const Dispatch *dispatch, uint32_t first,
                      uint32_t end);
void tc_cpu_run_dispatch(const CpuDevice *device, const Dispatch *dispatch);
bool tc_cpu_skips(const CpuDevice *device, const Dispatch *dispatch);

#endif
