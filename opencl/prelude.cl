/* The kernel language in OpenCL C 1.2. TRICOT_FAST selects fast math. */

#ifdef TRICOT_FAST
#pragma OPENCL FP_CONTRACT ON
#define NATIVE_ROOTS
#define reciprocal native_recip
#define reciprocal_root native_rsqrt
#else
#pragma OPENCL FP_CONTRACT OFF
#endif

typedef float real;
typedef float scalar;
typedef float4 real4;
typedef uint word;
typedef int mask;

/* Each entry point fills in the buffers of its pass. Inlining then dissolves the struct. */
typedef struct {
#define BUFFER_ENTRY(name, element, role, extent, unit) global element *name##_buffer;
#include "core/buffers.def"
#undef BUFFER_ENTRY
    uint flags;
    uint argument;
} Bindings;

typedef const Bindings *Launch;

#define BUFFER(name) (launch->name##_buffer)
#define LAUNCH_FLAGS (launch->flags)
#define LAUNCH_ARGUMENT (launch->argument)
#define FUNCTION static inline __attribute__((always_inline))
#define LOOP

#define pack4(x, y, z, w) ((float4)(x, y, z, w))
#define magnitude fabs
#define bits_of as_uint
#define from_bits as_float

FUNCTION real choose(mask which, real a, real b) {
    return which ? a : b;
}

FUNCTION word choose_word(mask which, word a, word b) {
    return which ? a : b;
}

FUNCTION word truncated(real a) {
    return (uint)(int)a;
}

FUNCTION real real_of(word a) {
    return (float)(int)a;
}

#define ATOMIC_ADD(buffer, index, value, before)                                                   \
    ((before) = atomic_add(&BUFFER(buffer)[index], value))
#define ATOMIC_MAX(buffer, index, value) atomic_max(&BUFFER(buffer)[index], value)

#include "core/kernels/common/one_lane.h"
