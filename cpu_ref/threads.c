/* Threads from OpenMP or from the caller, and each processor's floating-point mode. */
#include "cpu_ref/threads.h"

#include <omp.h>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>

/* Exceptions masked, rounding to nearest, subnormals flushed going in and coming out. */
static const FloatMode solver_mode = 0x9fc0;

static FloatMode swap_mode(FloatMode mode) {
    const FloatMode before = _mm_getcsr();
    _mm_setcsr((unsigned)mode);
    return before;
}
#elif defined(__aarch64__)
static const FloatMode solver_mode = 1U << 24; /* flush to zero, and round to nearest */

static FloatMode swap_mode(FloatMode mode) {
    FloatMode before;
    __asm__ volatile("mrs %0, fpcr" : "=r"(before) : : "memory");
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
    return before;
}
#else
/* Elsewhere subnormals stay, which costs only speed: the kernels snap state far above them. */
static const FloatMode solver_mode = 0;

static FloatMode swap_mode(FloatMode mode) {
    return mode;
}
#endif

typedef struct {
    tricot_task_function task;
    void *context;
} Job;

static void run_in_solver_mode(void *context, uint32_t index) {
    const Job *job = context;
    const FloatMode callers = swap_mode(solver_mode);
    job->task(job->context, index);
    swap_mode(callers);
}

void tc_cpu_enter_solver_mode(Threads *threads) {
    threads->callers_mode = swap_mode(solver_mode);
}

void tc_cpu_leave_solver_mode(const Threads *threads) {
    swap_mode(threads->callers_mode);
}

void tc_cpu_share(const Threads *threads, tricot_task_function task, void *context,
                  uint32_t count) {
    if (count <= 1 || threads->count == 1) {
        for (uint32_t index = 0; index < count; index++) {
            task(context, index);
        }
        return;
    }
    /* The caller's scheduler, and any thread that starts here, must not get the solver's mode. */
    swap_mode(threads->callers_mode);
    Job job = {task, context};
    if (threads->parallel_for) {
        threads->parallel_for(threads->user, run_in_solver_mode, &job, count);
    } else {
        int index; /* Declared here for OpenMP 2.0. */
#pragma omp parallel for schedule(static) num_threads((int)threads->count)
        for (index = 0; index < (int)count; index++) {
            run_in_solver_mode(&job, (uint32_t)index);
        }
    }
    swap_mode(solver_mode);
}

uint32_t tc_cpu_cores(void) {
    return (uint32_t)omp_get_max_threads();
}

double tc_cpu_seconds(void) {
    return omp_get_wtime();
}
