/* The kernel language in plain C, one item at a time: float32, or float64 with TRICOT_FLOAT64. */
#ifndef TRICOT_CPU_SCALAR_PRELUDE_H
#define TRICOT_CPU_SCALAR_PRELUDE_H

#include "cpu_ref/atomics.h"
#include "cpu_ref/launch.h"

#include <math.h>
#include <string.h>

typedef scalar real;
typedef uint word;
typedef int mask;

FUNCTION real4 pack4(real x, real y, real z, real w) {
    return (real4){x, y, z, w};
}

FUNCTION real choose(mask which, real a, real b) {
    return which ? a : b;
}

FUNCTION word choose_word(mask which, word a, word b) {
    return which ? a : b;
}

FUNCTION word truncated(real a) {
    return (word)(int32_t)a;
}

FUNCTION real real_of(word a) {
    return (real)(int32_t)a;
}

#ifdef TRICOT_FLOAT64
#define NATIVE_ROOTS
#define NATIVE_ANGLE
#define HALF_TURN 3.14159265358979323846
#define TINY 1e-150
#define SNAP_LIMIT 1e-60
#define magnitude fabs
#define angle_of atan2
#define square_root sqrt
#else
#define magnitude fabsf
#define square_root sqrtf

FUNCTION word bits_of(real a) {
    word bits;
    memcpy(&bits, &a, sizeof bits);
    return bits;
}

FUNCTION real from_bits(word bits) {
    real a;
    memcpy(&a, &bits, sizeof a);
    return a;
}
#endif

#ifdef TRICOT_FAST
#define NATIVE_ROOTS
#endif

#ifdef NATIVE_ROOTS
FUNCTION real reciprocal(real a) {
    return 1.0f / a;
}

FUNCTION real reciprocal_root(real a) {
    return 1.0f / square_root(a);
}
#endif

#define ATOMIC_MAX(buffer, index, value) raise_atomically(&STORED_ELEMENT(buffer, index), value)
#define ATOMIC_RAISE(buffer, index, value, before) ((before) = ATOMIC_MAX(buffer, index, value))

#include "core/lang/one_lane.h"

#endif
