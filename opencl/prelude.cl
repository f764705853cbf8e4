/* The kernel language in OpenCL C 1.2, and what entry points call. TRICOT_FAST selects fast math. */
#include "core/lang/constants.h"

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
#include "opencl/generated/buffers.cl"
    uint flags;
    uint argument;
    uint offset;
} Bindings;

typedef const Bindings *Launch;

#define BUFFER(name) (launch->name##_buffer)
#define LAUNCH_FLAGS (launch->flags)
#define LAUNCH_ARGUMENT (launch->argument)
#define LAUNCH_OFFSET (launch->offset)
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
#define ATOMIC_RAISE(buffer, index, value, before) ((before) = ATOMIC_MAX(buffer, index, value))

/* Whether this thread has an item. core/device/gpu.h describes the constants and the blocks. */
FUNCTION bool find_item(uint8 constants, global const uint4 *blocks, Bindings *launch, uint *item) {
    uint thread = (uint)get_global_id(0);
    bool found = thread < constants.s1;
    *item = constants.s0 + thread;
    launch->offset = constants.s2;
    launch->flags = constants.s3;
    launch->argument = constants.s4;
    if ((LAUNCH_FLAGS & LAUNCH_LISTED) != 0u) {
        uint4 block = blocks[constants.s0 + (uint)get_group_id(0)];
        uint place = (uint)get_local_id(0);
        *item = block.x + place;
        found = place < block.y;
        launch->offset = block.z;
    }
    return found;
}

FUNCTION bool gate_is_closed(Launch launch) {
    return (LAUNCH_FLAGS & LAUNCH_GATED) != 0u && BUFFER(awake)[0] == 0u;
}

#include "core/lang/one_lane.h"
