/* The kernel language on vectors: eight lanes with AVX2, otherwise four (SSE2 or NEON).
 *
 * Buffers keep a particle's x, y and z together, as a GPU wants them, so loads and stores
 * transpose. */
#ifndef TRICOT_CPU_WIDE_PRELUDE_H
#define TRICOT_CPU_WIDE_PRELUDE_H

#include "cpu_ref/launch.h"

#ifdef __x86_64__
#include <immintrin.h>
#else
#include <arm_neon.h>
#endif

#ifdef __AVX2__
#define LANES 8u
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
#define LANES 4u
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

#include "core/physics/types.h"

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
#define lesser X86(min)
#define greater X86(max)
#define any_lane(which) (X86(movemask)((real)(which)) != 0)
#define estimate_reciprocal X86(rcp)
#define estimate_reciprocal_root X86(rsqrt)
#else
#define any_lane(which) (vmaxvq_u32((uint32x4_t)(which)) != 0)
#define estimate_reciprocal(a) (1.0f / (a))
#define estimate_reciprocal_root(a) (1.0f / (real)vsqrtq_f32(a))
#endif

#ifdef TRICOT_FAST
#define NATIVE_ROOTS
FUNCTION real reciprocal(real a) {
    real y = estimate_reciprocal(a);
    return y + y * (1.0f - a * y);
}

FUNCTION real reciprocal_root(real a) {
    real y = estimate_reciprocal_root(a);
    return y + y * (0.5f - a * 0.5f * y * y);
}
#endif

/* Four vectors of elements become four of components, and back. */
FUNCTION vec4 transposed(real a, real b, real c, real d) {
    real low_ab = SHUFFLE(a, b, 0, 4, 1, 5);
    real low_cd = SHUFFLE(c, d, 0, 4, 1, 5);
    real high_ab = SHUFFLE(a, b, 2, 6, 3, 7);
    real high_cd = SHUFFLE(c, d, 2, 6, 3, 7);
    return make4(SHUFFLE(low_ab, low_cd, 0, 1, 4, 5), SHUFFLE(low_ab, low_cd, 2, 3, 6, 7),
                 SHUFFLE(high_ab, high_cd, 0, 1, 4, 5), SHUFFLE(high_ab, high_cd, 2, 3, 6, 7));
}

/* The elements of lane `i` and, with eight lanes, of lane `i + 4`. */
#ifdef __AVX2__
#define READ_LANES(place, i)                                                                       \
    _mm256_insertf128_ps(_mm256_castps128_ps256(place(i)), place((i) + 4), 1)
#define WRITE_LANES(place, i, value)                                                               \
    (place(i) = _mm256_castps256_ps128(value), place((i) + 4) = _mm256_extractf128_ps(value, 1))
#else
#define READ_LANES(place, i) place(i)
#define WRITE_LANES(place, i, value) (place(i) = (value))
#endif
#define READ_ALL(place)                                                                            \
    transposed(READ_LANES(place, 0), READ_LANES(place, 1), READ_LANES(place, 2),                   \
               READ_LANES(place, 3))
#define WRITE_ALL(place, rows)                                                                     \
    (WRITE_LANES(place, 0, (rows).x), WRITE_LANES(place, 1, (rows).y),                             \
     WRITE_LANES(place, 2, (rows).z), WRITE_LANES(place, 3, (rows).w))
#define IN_ORDER(lane) ((quad *)elements)[lane]
#define INDEXED(lane) ((quad *)elements)[index[lane]]

FUNCTION vec4 load_elements(const void *elements) {
    return READ_ALL(IN_ORDER);
}

FUNCTION vec4 gather_elements(const void *elements, word index) {
    return READ_ALL(INDEXED);
}

FUNCTION void store_elements(void *elements, vec4 v) {
    vec4 rows = transposed(v.x, v.y, v.z, v.w);
    WRITE_ALL(IN_ORDER, rows);
}

FUNCTION void scatter_elements(void *elements, word index, vec4 v) {
    vec4 rows = transposed(v.x, v.y, v.z, v.w);
    WRITE_ALL(INDEXED, rows);
}

FUNCTION real gather_reals(const float *values, word index) {
#define PICKED(lane) values[index[lane]]
    return (real)EACH_LANE(PICKED);
}

FUNCTION word gather_words(const uint *values, word index) {
    return (word)EACH_LANE(PICKED);
}

FUNCTION vec3 first_three(vec4 v) {
    return make3(v.x, v.y, v.z);
}

FUNCTION vec4 padded(vec3 v) {
    return make4(v.x, v.y, v.z, splat(0.0f));
}

FUNCTION Corners as_corners(vec4 v) {
    return make_corners(bits_of(v.x), bits_of(v.y), bits_of(v.z), bits_of(v.w));
}

#define fetch(buffer, index) BUFFER(buffer)[index]

#define load(buffer, item) (*(const loose_real *)&fetch(buffer, item))
#define load_word(buffer, item) (*(const loose_word *)&fetch(buffer, item))
#define load4(buffer, item) load_elements(&fetch(buffer, item))
#define load3(buffer, item) first_three(load4(buffer, item))
#define load_corners(buffer, item) as_corners(load4(buffer, item))
#define store(buffer, item, value) *(loose_real *)&fetch(buffer, item) = (value)
#define store_word(buffer, item, value) *(loose_word *)&fetch(buffer, item) = (value)
#define store4(buffer, item, value) store_elements(&fetch(buffer, item), value)
#define store3(buffer, item, value) store4(buffer, item, padded(value))

#define gather(buffer, index) gather_reals(BUFFER(buffer), index)
#define gather_word(buffer, index) gather_words(BUFFER(buffer), index)
#define gather4(buffer, index) gather_elements(BUFFER(buffer), index)
#define gather3(buffer, index) first_three(gather4(buffer, index))
#define gather_corners(buffer, index) as_corners(gather4(buffer, index))
#define scatter3(buffer, index, value) scatter_elements(BUFFER(buffer), index, padded(value))

#endif
