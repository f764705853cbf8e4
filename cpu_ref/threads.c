/* Sharing work among threads, each in the solver's floating-point mode. */
#include "cpu_ref/device.h"

#include <omp.h>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>

typedef unsigned FloatMode;
/* Exceptions masked, rounding to nearest, subnormals flushed going in and coming out. */
static const FloatMode solver_mode = 0x9fc0;

static FloatMode swap_mode(FloatMode mode) {
    const FloatMode before = _mm_getcsr();
    _mm_setcsr(mode);
    return before;
}
#elif defined(__aarch64__) && defined(__GNUC__)
typedef uint64_t FloatMode;
static const FloatMode solver_mode = 1U << 24; /* flush to zero, and round to nearest */

static FloatMode swap_mode(FloatMode mode) {
    FloatMode before;
    __asm__ volatile("mrs %0, fpcr" : "=r"(before) : : "memory");
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
    return before;
}
#else
/* Elsewhere subnormals stay, which costs only speed: the kernels snap state far above them. */
typedef int FloatMode;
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

void tc_cpu_share(const CpuDevice *device, tricot_task_function task, void *context,
                  uint32_t count) {
    Job job = {task, context};
    if (count == 1 || device->threads == 1) {
        for (uint32_t index = 0; index < count; index++) {
            run_in_solver_mode(&job, index);
        }
    } else if (device->parallel_for) {
        device->parallel_for(device->host->user, run_in_solver_mode, &job, count);
    } else {
        int index; /* Declared here for OpenMP 2.0. */
#pragma omp parallel for schedule(static) num_threads((int)device->threads)
        for (index = 0; index < (int)count; index++) {
            run_in_solver_mode(&job, (uint32_t)index);
        }
    }
}

uint32_t tc_cpu_cores(void) {
    return (uint32_t)omp_get_max_threads();
}

double tc_cpu_seconds(void) {
    return omp_get_wtime();
}
