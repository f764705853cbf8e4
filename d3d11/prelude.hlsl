/* The kernel language in HLSL for cs_5_0, and what entry points call. TRICOT_FAST selects fast math.
 * Strict math also needs the compiler's IEEE strictness, since nothing here is marked `precise`. */
#include "core/lang/constants.h"

typedef float real;
typedef float scalar;
typedef float4 real4;
typedef uint word;
typedef bool mask;

/* core/device/gpu.h describes these two. */
cbuffer LaunchConstants : register(b0) {
    uint launch_first;
    uint launch_count;
    uint launch_offset;
    uint launch_flags;
    uint launch_argument;
};
StructuredBuffer<uint4> item_blocks : register(t0);

/* Buffers and constants are global here, so a launch carries only the item's offset. */
typedef uint Launch;

#define BUFFER(name) name##_buffer
#define LAUNCH_FLAGS launch_flags
#define LAUNCH_ARGUMENT launch_argument
#define LAUNCH_OFFSET launch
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
#define ATOMIC_RAISE(buffer, index, value, before)                                                 \
    InterlockedMax(BUFFER(buffer)[index], value, before)

struct Work {
    bool found; /* whether the thread has an item */
    uint item;
    uint offset;
};

Work find_item(uint thread, uint group, uint thread_in_group) {
    uint3 range = uint3(launch_first, launch_count, launch_offset);
    uint place = thread;
    [branch] if ((LAUNCH_FLAGS & LAUNCH_LISTED) != 0u) {
        range = item_blocks[launch_first + group].xyz;
        place = thread_in_group;
    }
    Work work;
    work.found = place < range.y;
    work.item = range.x + place;
    work.offset = range.z;
    return work;
}

#define gate_is_closed() ((LAUNCH_FLAGS & LAUNCH_GATED) != 0u && BUFFER(awake)[0] == 0u)

#include "core/lang/one_lane.h"
