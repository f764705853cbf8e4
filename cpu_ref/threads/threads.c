/* Decides how many threads take part, and hands them their tasks. */
#include "cpu_ref/threads/threads.h"

#include <omp.h>

tricot_status tc_open_threads(Threads *threads, Host *host, const tricot_world_options *options) {
    const uint32_t most = options->threads > 0 ? options->threads : (uint32_t)omp_get_max_threads();
    *threads = (Threads){.most = most,
                         .governed = options->threads == 0 && !options->parallel_for,
                         .team = options->parallel_for ? NULL : tc_new_team(host, most),
                         .parallel_for = options->parallel_for,
                         .user = host->user};
    return allocated(threads->team || threads->parallel_for);
}

void tc_close_threads(Threads *threads, Host *host) {
    tc_free(host, threads->team);
}

void tc_with_threads(Threads *threads, uint32_t useful, void (*work)(void *context),
                     void *context) {
    const uint32_t allowed = threads->governor.limit > 0 ? threads->governor.limit : threads->most;
    threads->count = useful < allowed ? useful : allowed;
    threads->barriers = 0;
    threads->shared_seconds = 0;
    const double start = tc_cpu_seconds();
    double thread_seconds = 0;
    if (threads->team && threads->count > 1) {
        thread_seconds = tc_lead_team(threads->team, threads->count, work, context);
    } else {
        threads->callers_mode = swap_float_mode(SOLVER_MODE);
        work(context);
        swap_float_mode(threads->callers_mode);
    }
    if (threads->governed) {
        tc_govern(&threads->governor, threads->count, tc_cpu_seconds() - start, thread_seconds);
    }
}

typedef struct {
    tricot_task_function task;
    void *context;
} Job;

static void run_in_solver_mode(void *context, uint32_t index) {
    const Job *job = context;
    const FloatMode callers = swap_float_mode(SOLVER_MODE);
    job->task(job->context, index);
    swap_float_mode(callers);
}

void tc_share_out(Threads *threads, tricot_task_function task, void *context, uint32_t count) {
    if (count <= 1 || threads->count == 1) {
        for (uint32_t index = 0; index < count; index++) {
            task(context, index);
        }
        return;
    }
    const double start = tc_cpu_seconds();
    if (threads->team) {
        tc_deal(threads->team, task, context, count);
    } else {
        /* The caller's scheduler, and any thread that it starts, must not get the solver's mode. */
        swap_float_mode(threads->callers_mode);
        threads->parallel_for(threads->user, run_in_solver_mode, &(Job){task, context}, count);
        swap_float_mode(SOLVER_MODE);
    }
    threads->barriers++;
    threads->shared_seconds += tc_cpu_seconds() - start;
}

size_t tc_part_start(const Threads *threads, size_t items, uint32_t index, uint32_t count) {
    return index == 0 ? 0
           : index == count
               ? items
               : (size_t)((double)items * tc_portion_start(threads->team, index, count));
}

double tc_cpu_seconds(void) {
    return omp_get_wtime();
}
