/* The kernel language in HLSL for cs_5_0. TRICOT_FAST selects fast math. Strict math also needs the
 * compiler's IEEE strictness, since nothing here is marked `precise`. */

typedef float real;
typedef float scalar;
typedef float4 real4;
typedef uint word;
typedef bool mask;

/* A LaunchRange of core/gpu.h. */
cbuffer LaunchRange : register(b0) {
    uint launch_first;
    uint launch_count;
    uint launch_flags;
    uint launch_argument;
};

/* Buffers are global here, so a launch carries nothing. */
typedef uint Launch;

#define BUFFER(name) name##_buffer
#define LAUNCH_FLAGS launch_flags
#define LAUNCH_ARGUMENT launch_argument
#define FUNCTION
#define LOOP [loop]

#define pack4 float4
#define magnitude abs
#define from_bits asfloat

/* vkd3d-compiler 2.1 turns the bits of -x or |x| into an integer instruction that negates x, or
 * ignores the bars. A product with a 1 that it cannot foresee keeps the two apart. */
word bits_of(real a) {
#ifdef TRICOT_VKD3D
    return asuint(a * (float)(launch_count != 0u));
#else
    return asuint(a);
#endif
}

/* By bit mask, since vkd3d-compiler can take for ever over a chain of conditional operators, and
 * Microsoft's turns them into min and saturation, which treat NaN otherwise. Masking `b` on its own
 * would give a choice between 0 and -1, where Mesa 22 returns -0. */
word choose_word(mask which, word a, word b) {
    return b ^ ((a ^ b) & (0u - (uint)which));
}

real choose(mask which, real a, real b) {
    return asfloat(choose_word(which, bits_of(a), bits_of(b)));
}

word truncated(real a) {
    return (uint)(int)a;
}

real real_of(word a) {
    return (float)(int)a;
}

#ifdef TRICOT_FAST
#define NATIVE_ROOTS
#define reciprocal rcp
#define reciprocal_root rsqrt
#endif

#define ATOMIC_ADD(buffer, index, value, before) InterlockedAdd(BUFFER(buffer)[index], value, before)
#define ATOMIC_MAX(buffer, index, value) InterlockedMax(BUFFER(buffer)[index], value)

#include "core/kernels/common/one_lane.h"
