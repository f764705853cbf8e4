/* Moves elements of four floats between memory and vectors. It is a part of prelude.h. */
#ifndef TRICOT_CPU_WIDE_ELEMENTS_H
#define TRICOT_CPU_WIDE_ELEMENTS_H

/* Four vectors of elements become four of components, and back. Vector `i` holds the elements of
 * lanes i, i + 4, i + 8 and i + 12. */
FUNCTION vec4 transposed(real a, real b, real c, real d) {
    real low_ab = SHUFFLE(a, b, 0, 4, 1, 5);
    real low_cd = SHUFFLE(c, d, 0, 4, 1, 5);
    real high_ab = SHUFFLE(a, b, 2, 6, 3, 7);
    real high_cd = SHUFFLE(c, d, 2, 6, 3, 7);
    return make4(SHUFFLE(low_ab, low_cd, 0, 1, 4, 5), SHUFFLE(low_ab, low_cd, 2, 3, 6, 7),
                 SHUFFLE(high_ab, high_cd, 0, 1, 4, 5), SHUFFLE(high_ab, high_cd, 2, 3, 6, 7));
}

#ifdef __AVX512F__
#define READ_PAIR(place, i) _mm512_insertf32x4(_mm512_castps128_ps512(place(i)), place((i) + 4), 1)
#define READ_LANES(place, i)                                                                       \
    _mm512_insertf32x4(_mm512_insertf32x4(READ_PAIR(place, i), place((i) + 8), 2),                 \
                       place((i) + 12), 3)
#define WRITE_LANES(place, i, value)                                                               \
    (place(i) = _mm512_castps512_ps128(value), place((i) + 4) = _mm512_extractf32x4_ps(value, 1),  \
     place((i) + 8) = _mm512_extractf32x4_ps(value, 2),                                            \
     place((i) + 12) = _mm512_extractf32x4_ps(value, 3))
#elif defined(__AVX2__)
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

#ifdef __AVX512F__
/* These shuffles cross the quarters, so whole vectors go to and from memory. */
#define EVERY_FOURTH(i) (i), (i) + 4, (i) + 8, (i) + 12, (i) + 16, (i) + 20, (i) + 24, (i) + 28
#define COMPONENTS(a, b, i) __builtin_shufflevector(a, b, EVERY_FOURTH(i), EVERY_FOURTH((i) + 1))
#define EIGHT_FROM(i) (i), (i) + 1, (i) + 2, (i) + 3, (i) + 4, (i) + 5, (i) + 6, (i) + 7
#define HALVES(a, b, i) __builtin_shufflevector(a, b, EIGHT_FROM(i), EIGHT_FROM((i) + 16))
#define EVERY_EIGHTH(i) (i), (i) + 8, (i) + 16, (i) + 24
#define ELEMENTS(a, b, i)                                                                          \
    __builtin_shufflevector(a, b, EVERY_EIGHTH(i), EVERY_EIGHTH((i) + 1), EVERY_EIGHTH((i) + 2),   \
                            EVERY_EIGHTH((i) + 3))

FUNCTION vec4 load_elements(const void *elements) {
    const loose_real *rows = elements;
    const real low_xy = COMPONENTS(rows[0], rows[1], 0);
    const real low_zw = COMPONENTS(rows[0], rows[1], 2);
    const real high_xy = COMPONENTS(rows[2], rows[3], 0);
    const real high_zw = COMPONENTS(rows[2], rows[3], 2);
    return make4(HALVES(low_xy, high_xy, 0), HALVES(low_xy, high_xy, 8), HALVES(low_zw, high_zw, 0),
                 HALVES(low_zw, high_zw, 8));
}

FUNCTION void store_elements(void *elements, vec4 v) {
    loose_real *rows = elements;
    const real low_xy = HALVES(v.x, v.y, 0);
    const real low_zw = HALVES(v.z, v.w, 0);
    const real high_xy = HALVES(v.x, v.y, 8);
    const real high_zw = HALVES(v.z, v.w, 8);
    rows[0] = ELEMENTS(low_xy, low_zw, 0);
    rows[1] = ELEMENTS(low_xy, low_zw, 4);
    rows[2] = ELEMENTS(high_xy, high_zw, 0);
    rows[3] = ELEMENTS(high_xy, high_zw, 4);
}
#else
#define IN_ORDER(lane) ((quad *)elements)[lane]

FUNCTION vec4 load_elements(const void *elements) {
    return READ_ALL(IN_ORDER);
}

FUNCTION void store_elements(void *elements, vec4 v) {
    vec4 rows = transposed(v.x, v.y, v.z, v.w);
    WRITE_ALL(IN_ORDER, rows);
}
#endif

/* Each lane's place in a buffer of elements, in units of the 8 bytes that an address can scale
 * by. */
typedef struct {
    uint halves[LANES];
} Places;

/* The empty statement keeps them in memory, where a lane costs one load and no shuffles. */
FUNCTION void set_places(Places *places, word index) {
    *(loose_word *)places->halves = index + index;
    __asm__("" : "+m"(*places));
}

/* GCC would otherwise load the places of many gathers at once, and run out of registers. */
#define STAY_IN_ORDER() __asm__ volatile("")

#define PLACED(elements, places, lane) (*(quad *)((uint64_t *)(elements) + (places).halves[lane]))
#define INDEXED(lane) PLACED(elements, places, lane)

FUNCTION vec4 gather_elements(const void *elements, word index) {
    Places places;
    set_places(&places, index);
    STAY_IN_ORDER();
    const vec4 gathered = READ_ALL(INDEXED);
    STAY_IN_ORDER();
    return gathered;
}

/* The same, for indices that often count up from the first. */
FUNCTION vec4 gather_run(const void *elements, word index) {
    if (any_lane(index != lane_items(index[0]))) {
        return gather_elements(elements, index);
    }
    return load_elements((const quad *)elements + index[0]);
}

/* The same, for indices that are often among the few round the first. */
FUNCTION vec4 gather_few(const void *elements, word index) {
    const uint first = index[0];
#ifdef __AVX512F__
    const word offset = (index - (first & ~3u)) * 4u;
    if (__builtin_expect(!any_lane(offset >= LANES), 1)) {
        const real four = *(const loose_real *)((const quad *)elements + (first & ~3u));
#define COMPONENT(i) _mm512_permutexvar_ps((__m512i)(offset + (i)), four)
        return make4(COMPONENT(0u), COMPONENT(1u), COMPONENT(2u), COMPONENT(3u));
    }
#else
    if (__builtin_expect(!any_lane(index != first), 1)) {
        const real4 *one = (const real4 *)elements + first;
        return make4(splat(one->x), splat(one->y), splat(one->z), splat(one->w));
    }
#endif
    return gather_elements(elements, index);
}

#define AS_LISTED(lane) ((const quad *)elements)[list[lane]]

/* The same, with indices that are in memory already. */
FUNCTION vec4 gather_listed(const void *elements, const uint *list) {
    STAY_IN_ORDER();
    const vec4 gathered = READ_ALL(AS_LISTED);
    STAY_IN_ORDER();
    return gathered;
}

FUNCTION void scatter_elements(void *elements, word index, vec4 v) {
    Places places;
    set_places(&places, index);
    vec4 rows = transposed(v.x, v.y, v.z, v.w);
    WRITE_ALL(INDEXED, rows);
}

#ifdef __AVX512F__
FUNCTION real gather_reals(const float *values, word index) {
    return _mm512_i32gather_ps((__m512i)index, values, 4);
}

FUNCTION word gather_words(const uint *values, word index) {
    return (word)_mm512_i32gather_epi32((__m512i)index, values, 4);
}
#else
#define PICKED(lane) values[index[lane]]

FUNCTION real gather_reals(const float *values, word index) {
    return (real)EACH_LANE(PICKED);
}

FUNCTION word gather_words(const uint *values, word index) {
    return (word)EACH_LANE(PICKED);
}
#endif

#endif
