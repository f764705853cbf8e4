/* Sharing work among Tricot's own threads or the caller's, each in the solver's floating-point
 * mode. */
#ifndef TRICOT_CPU_THREADS_THREADS_H
#define TRICOT_CPU_THREADS_THREADS_H

#include "cpu_ref/float_mode.h"
#include "cpu_ref/threads/governor.h"
#include "cpu_ref/threads/team.h"

typedef struct {
    uint32_t count; /* that the present work is divided for */
    uint32_t most;
    bool governed;
    Governor governor;
    Team *team; /* NULL if the caller's parallel_for does the sharing */
    tricot_parallel_for_function parallel_for;
    void *user;
    FloatMode callers_mode;
    /* In the latest work: */
    uint32_t barriers;
    double shared_seconds;
} Threads;

tricot_status tc_open_threads(Threads *threads, Host *host, const tricot_world_options *options);
void tc_close_threads(Threads *threads, Host *host);

/* Calls `work` on this thread, which may share parts of it among up to `useful` threads. */
void tc_with_threads(Threads *threads, uint32_t useful, void (*work)(void *context), void *context);
/* Within that: calls the task for each index below `count`, and returns when all are done. */
void tc_share_out(Threads *threads, tricot_task_function task, void *context, uint32_t count);
/* Where the `index`th of `count` such tasks should begin, among so many items. */
size_t tc_part_start(const Threads *threads, size_t items, uint32_t index, uint32_t count);

double tc_cpu_seconds(void);

#endif
