/* Sharing work among threads, each in the solver's floating-point mode. */
#ifndef TRICOT_CPU_THREADS_H
#define TRICOT_CPU_THREADS_H

#include <tricot/tricot.h>

typedef uint64_t FloatMode;

typedef struct {
    uint32_t count;
    tricot_parallel_for_function parallel_for; /* NULL for OpenMP */
    void *user;
    FloatMode callers_mode;
} Threads;

/* Between these two the calling thread flushes subnormals, as a GPU does. */
void tc_cpu_enter_solver_mode(Threads *threads);
void tc_cpu_leave_solver_mode(const Threads *threads);
/* Calls the task for each index below `count`. The caller must be in the solver's mode. */
void tc_cpu_share(const Threads *threads, tricot_task_function task, void *context, uint32_t count);

uint32_t tc_cpu_cores(void);
double tc_cpu_seconds(void);

#endif
