/* Lets the avx512 kernel sets compile for AVX2. TRICOT_EMULATE_AVX512 puts it before each unit.
 *
 * The compiler splits the vectors of 16 lanes, and SIMDe stands in for the intrinsics. */
#ifndef TRICOT_TESTS_AVX512_EMULATION_H
#define TRICOT_TESTS_AVX512_EMULATION_H

#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/setzero.h> /* which insert.h needs, and does not include */

#include <simde/x86/avx512/cast.h>
#include <simde/x86/avx512/compress.h>
#include <simde/x86/avx512/extract.h>
#include <simde/x86/avx512/insert.h>
#include <simde/x86/avx512/max.h>
#include <simde/x86/avx512/min.h>
#include <simde/x86/avx512/mov_mask.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/sqrt.h>

/* SIMDe 0.7 lacks these four. The estimates, which only fast math uses, are too good here. */
static inline __m512i emulated_gather(__m512i index, const void *base, int scale) {
    __v16si lanes = (__v16si)index;
    for (int lane = 0; lane < 16; lane++) {
        int value;
        __builtin_memcpy(&value, (const char *)base + (int64_t)lanes[lane] * scale, sizeof value);
        lanes[lane] = value;
    }
    return (__m512i)lanes;
}

#undef _mm512_i32gather_epi32
#undef _mm512_i32gather_ps
#undef _mm512_rcp14_ps
#undef _mm512_rsqrt14_ps
#define _mm512_i32gather_epi32 emulated_gather
#define _mm512_i32gather_ps(index, base, scale) ((__m512)emulated_gather(index, base, scale))
#define _mm512_rcp14_ps(a) (1.0f / (a))
#define _mm512_rsqrt14_ps(a) (1.0f / _mm512_sqrt_ps(a))

/* A real processor faults on a vector that is not aligned to its 64 bytes. GCC's sanitizer asks for
 * only 32 here, unless the type says more. */
#define vector_size(bytes) vector_size(bytes), aligned(bytes)

/* Last, so that SIMDe does not take the instructions to be there. */
#define __AVX512F__ 1

#endif
