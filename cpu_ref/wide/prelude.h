/* The kernel language on vectors: 16 lanes with AVX-512, 8 with AVX2, and 4 with SSE2 or NEON.
 *
 * Buffers keep a particle's x, y and z together, as a GPU wants them, so loads and stores
 * transpose. */
#ifndef TRICOT_CPU_WIDE_PRELUDE_H
#define TRICOT_CPU_WIDE_PRELUDE_H

#include "cpu_ref/atomics.h"
#include "cpu_ref/launch.h"

#ifdef __AVX2__
#include <immintrin.h>
#elif defined(__x86_64__)
#include <xmmintrin.h> /* which compiles far sooner */
#else
#include <arm_neon.h>
#endif

#ifdef __AVX512F__
#define X86(operation) _mm512_##operation##_ps
/* The same shuffle in each quarter; 4 to 7 pick from b. */
#define PICK(i, quarter) ((i) % 4 + (i) / 4 * 16 + 4 * (quarter))
#define QUARTER(q, i, j, k, l) PICK(i, q), PICK(j, q), PICK(k, q), PICK(l, q)
#define SHUFFLE(a, b, ...)                                                                         \
    __builtin_shufflevector(a, b, QUARTER(0, __VA_ARGS__), QUARTER(1, __VA_ARGS__),                \
                            QUARTER(2, __VA_ARGS__), QUARTER(3, __VA_ARGS__))
#define EACH_LANE(f)                                                                               \
    {                                                                                              \
        f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7), f(8), f(9), f(10), f(11), f(12), f(13),    \
            f(14), f(15)                                                                           \
    }
#elif defined(__AVX2__)
#define X86(operation) _mm256_##operation##_ps
/* The same shuffle in both halves; 4 to 7 pick from b. */
#define FAR_HALF(i) ((i) < 4 ? (i) + 4 : (i) + 8)
#define NEAR_HALF(i) ((i) < 4 ? (i) : (i) + 4)
#define SHUFFLE(a, b, i, j, k, l)                                                                  \
    __builtin_shufflevector(a, b, NEAR_HALF(i), NEAR_HALF(j), NEAR_HALF(k), NEAR_HALF(l),          \
                            FAR_HALF(i), FAR_HALF(j), FAR_HALF(k), FAR_HALF(l))
#define EACH_LANE(f)                                                                               \
    { f(0), f(1), f(2), f(3), f(4), f(5), f(6), f(7) }
#else
#define X86(operation) _mm_##operation##_ps
#define SHUFFLE __builtin_shufflevector
#define EACH_LANE(f)                                                                               \
    { f(0), f(1), f(2), f(3) }
#endif

typedef float real __attribute__((vector_size(4 * LANES)));
typedef uint32_t word __attribute__((vector_size(4 * LANES)));
typedef int32_t mask __attribute__((vector_size(4 * LANES)));
/* For memory, which need not be aligned. */
typedef float loose_real __attribute__((vector_size(4 * LANES), aligned(4)));
typedef uint32_t loose_word __attribute__((vector_size(4 * LANES), aligned(4)));
typedef float quad __attribute__((vector_size(16), aligned(4)));

#include "core/lang/types.h"

FUNCTION real splat(scalar a) {
#define SAME(lane) a
    return (real)EACH_LANE(SAME);
}

FUNCTION word splat_word(uint a) {
    return (word)EACH_LANE(SAME);
}

FUNCTION word lane_items(uint item) {
#define OWN(lane) lane
    return (word)EACH_LANE(OWN) + item;
}

FUNCTION word bits_of(real a) {
    return (word)a;
}

FUNCTION real from_bits(word bits) {
    return (real)bits;
}

FUNCTION word choose_word(mask which, word a, word b) {
    return (a & (word)which) | (b & ~(word)which);
}

FUNCTION real choose(mask which, real a, real b) {
    return from_bits(choose_word(which, bits_of(a), bits_of(b)));
}

FUNCTION real magnitude(real a) {
    return from_bits(bits_of(a) & 0x7fffffffu);
}

FUNCTION word truncated(real a) {
    return (word) __builtin_convertvector(a, mask);
}

FUNCTION real real_of(word a) {
    return __builtin_convertvector((mask)a, real);
}

#ifdef __x86_64__
/* These instructions are defined as exactly the selects that arithmetic.h would use. */
#define NATIVE_ORDER
#define min_real X86(min)
#define max_real X86(max)
#endif

#ifdef __AVX512F__
#define lane_bits(which) ((uint)_mm512_movepi32_mask((__m512i)(which)))
#define estimate_reciprocal X86(rcp14)
#define estimate_reciprocal_root X86(rsqrt14)
#elif defined(__x86_64__)
#define lane_bits(which) ((uint)X86(movemask)((real)(which)))
#define estimate_reciprocal X86(rcp)
#define estimate_reciprocal_root X86(rsqrt)
#else
#define lane_bits(which) vaddvq_u32((uint32x4_t)(which) & (uint32x4_t){1, 2, 4, 8})
#define estimate_reciprocal(a) (1.0f / (a))
#define estimate_reciprocal_root(a) (1.0f / (real)vsqrtq_f32(a))
#endif
#define any_lane(which) (lane_bits(which) != 0)

#define FOR_EACH_BIT(bit, set)                                                                     \
    for (uint bit##s_left = (set), bit;                                                            \
         bit##s_left != 0 && ((bit) = (uint)__builtin_ctz(bit##s_left), true);                     \
         bit##s_left &= bit##s_left - 1)

/* The vectors of the batch that starts at `item`. */
FUNCTION uint batch_size(uint item, uint end, uint most) {
    const uint left = (end - item) / LANES;
    return left < most ? left : most;
}

#ifdef TRICOT_FAST
#define NATIVE_ROOTS
FUNCTION real reciprocal(real a) {
    real y = estimate_reciprocal(a);
    return y + y * (1.0f - a * y);
}

/* From a 12-bit estimate, Newton's step alone can be off by over 3 ULP, so this has one more
 * term. */
FUNCTION real reciprocal_root(real a) {
    real y = estimate_reciprocal_root(a);
    real residual = 0.5f - a * 0.5f * y * y;
    return y + (y * residual) * (1.0f + 1.5f * residual);
}
#endif

#include "cpu_ref/wide/elements.h"

FUNCTION vec3 first_three(vec4 v) {
    return make3(v.x, v.y, v.z);
}

FUNCTION vec4 padded(vec3 v) {
    return make4(v.x, v.y, v.z, splat(0.0f));
}

FUNCTION Corners as_corners(vec4 v) {
    return make_corners(bits_of(v.x), bits_of(v.y), bits_of(v.z), bits_of(v.w));
}

FUNCTION vec4 corner_bits(Corners at) {
    return make4(from_bits(at.a), from_bits(at.b), from_bits(at.c), from_bits(at.d));
}

#define fetch(buffer, index) BUFFER(buffer)[index]
#define put(buffer, index, value) fetch(buffer, index) = (value)

#define load(buffer, item) (*(const loose_real *)&fetch(buffer, item))
#define load_word(buffer, item) (*(const loose_word *)&fetch(buffer, item))
#define load4(buffer, item) load_elements(&fetch(buffer, item))
#define load3(buffer, item) first_three(load4(buffer, item))
#define load_corners(buffer, item) as_corners(load4(buffer, item))
#define store(buffer, item, value) *(loose_real *)&fetch(buffer, item) = (value)
#define store_word(buffer, item, value) *(loose_word *)&fetch(buffer, item) = (value)
#define store4(buffer, item, value) store_elements(&fetch(buffer, item), value)
#define store3(buffer, item, value) store4(buffer, item, padded(value))
#define store_corners(buffer, item, value) store4(buffer, item, corner_bits(value))

#define gather(buffer, index) gather_reals(BUFFER(buffer), index)
#define gather_word(buffer, index) gather_words(BUFFER(buffer), index)
#define gather4(buffer, index) gather_elements(BUFFER(buffer), index)
#define gather3(buffer, index) first_three(gather4(buffer, index))
#define gather_run3(buffer, index) first_three(gather_run(BUFFER(buffer), index))
#define gather_few3(buffer, index) first_three(gather_few(BUFFER(buffer), index))
#define gather_corners(buffer, index) as_corners(gather4(buffer, index))
#define scatter4(buffer, index, value) scatter_elements(BUFFER(buffer), index, value)
#define scatter3(buffer, index, value) scatter4(buffer, index, padded(value))
#define scatter_word(buffer, index, value) scatter_words(BUFFER(buffer), index, value)

FUNCTION void scatter_words(uint *values, word index, word bits) {
    Places places;
    set_places(&places, index);
    for (uint lane = 0; lane < LANES; lane++) {
        *(uint *)((uint16_t *)values + places.halves[lane]) = bits[lane];
    }
}

FUNCTION void scatter_lanes(mask which, void *values, word index, word bits) {
    FOR_EACH_BIT(lane, lane_bits(which)) {
        const uint value = bits[lane];
        __builtin_memcpy((uint *)values + index[lane], &value, sizeof value);
    }
}

FUNCTION void scatter_chosen_elements(mask which, void *elements, word index, vec4 v) {
    if (!any_lane(~which)) {
        scatter_elements(elements, index, v);
        return;
    }
    quad all[LANES];
    store_elements(all, v);
    FOR_EACH_BIT(lane, lane_bits(which)) {
        __builtin_memcpy((quad *)elements + index[lane], &all[lane], sizeof(quad));
    }
}

/* These two return the old values in the chosen lanes, and 0 in the others. */
FUNCTION word raise_lanes(mask which, uint *values, word index, word amounts) {
    word before = splat_word(0u);
    FOR_EACH_BIT(lane, lane_bits(which)) {
        before[lane] = raise_atomically(&values[index[lane]], amounts[lane]);
    }
    return before;
}

FUNCTION word add_lanes(mask which, uint *values, word index, word amounts) {
    word before = splat_word(0u);
    FOR_EACH_BIT(lane, lane_bits(which)) {
        before[lane] = add_atomically(&values[index[lane]], amounts[lane]);
    }
    return before;
}

#define add_where(which, buffer, index, value, before)                                             \
    ((before) = add_lanes(which, BUFFER(buffer), index, value), (void)(before))
#define swap_up_where(which, buffer, index, value, before)                                         \
    ((before) = choose_word(which, raise_lanes(which, BUFFER(buffer), index, value), before))
#define scatter_where(which, buffer, index, value)                                                 \
    scatter_lanes(which, BUFFER(buffer), index, (word)(value))
#define scatter4_where(which, buffer, index, value)                                                \
    scatter_chosen_elements(which, BUFFER(buffer), index, value)
#define scatter3_where(which, buffer, index, value)                                                \
    scatter4_where(which, buffer, index, padded(value))
#define raise_where(which, buffer, index, value) raise_lanes(which, BUFFER(buffer), index, value)

#endif
