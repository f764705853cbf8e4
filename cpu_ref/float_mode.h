/* Each processor's floating-point mode. The solver's flushes subnormals, as a GPU does. */
#ifndef TRICOT_CPU_FLOAT_MODE_H
#define TRICOT_CPU_FLOAT_MODE_H

#include <stdint.h>

typedef uint64_t FloatMode;

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>

/* Exceptions masked, rounding to nearest, subnormals flushed going in and coming out. */
#define SOLVER_MODE 0x9fc0U

static inline FloatMode swap_float_mode(FloatMode mode) {
    const FloatMode before = _mm_getcsr();
    _mm_setcsr((unsigned)mode);
    return before;
}
#elif defined(__aarch64__)
#define SOLVER_MODE (1U << 24) /* flush to zero, and round to nearest */

static inline FloatMode swap_float_mode(FloatMode mode) {
    FloatMode before;
    __asm__ volatile("mrs %0, fpcr" : "=r"(before) : : "memory");
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
    return before;
}
#else
/* Elsewhere subnormals stay, which costs only speed: the kernels snap state far above them. */
#define SOLVER_MODE 0U

static inline FloatMode swap_float_mode(FloatMode mode) {
    return mode;
}
#endif

#endif
