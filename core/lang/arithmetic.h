/* Scalar functions built from + - * and selects, which every device rounds alike.
 *
 * A prelude that defines NATIVE_ROOTS or NATIVE_ANGLE supplies those functions itself: the float64
 * build and fast math do. NATIVE_ORDER is for instructions that select exactly as min_real does. */
#ifndef TRICOT_LANG_ARITHMETIC_H
#define TRICOT_LANG_ARITHMETIC_H

/* TINY is added to what is about to be inverted, so that zero needs no branch. State below
 * SNAP_LIMIT becomes +0, far above the subnormal range where devices differ. The float64 prelude
 * has its own. */
#ifndef TINY
#define TINY 1e-30f
#define SNAP_LIMIT 1e-12f
#endif

#ifndef NATIVE_ORDER
/* Both return `b` when either is NaN. */
FUNCTION real min_real(real a, real b) {
    return choose(a < b, a, b);
}

FUNCTION real max_real(real a, real b) {
    return choose(a > b, a, b);
}
#endif

FUNCTION mask no_lanes(void) {
    return splat_word(0u) != 0u;
}

FUNCTION mask negated(mask which) {
    return which == 0;
}

FUNCTION word bits_if(mask which, uint bits) {
    return choose_word(which, splat_word(bits), splat_word(0u));
}

FUNCTION real positive_part(real a) {
    return max_real(splat(0.0f), a);
}

/* -1 or 1, and never 0. */
FUNCTION real sign_of(real a) {
    return choose(a < 0.0f, splat(-1.0f), splat(1.0f));
}

/* NaN becomes `low`, so that the result is always safe to convert. */
FUNCTION real clamped(real a, real low, real high) {
    return min_real(max_real(a, low), high);
}

FUNCTION real clamp01(real a) {
    return clamped(a, splat(0.0f), splat(1.0f));
}

FUNCTION real snapped(real a) {
    return choose(magnitude(a) < SNAP_LIMIT, splat(0.0f), a);
}

/* The floor, as a two's complement integer. */
FUNCTION word floored(real a) {
    real safe = clamped(a, splat(-1073741824.0f), splat(1073741824.0f));
    word whole = truncated(safe);
    return choose_word(real_of(whole) > safe, whole - 1u, whole);
}

#ifndef NATIVE_ROOTS
/* An integer seed and three Newton steps. The last adds a small correction, which rounds better
 * than a product does. Both take a normal, positive number below 1e37. */
FUNCTION real reciprocal(real a) {
    real y = from_bits(0x7ef311c7u - bits_of(a));
    y = y * (2.0f - a * y);
    y = y * (2.0f - a * y);
    return y + y * (1.0f - a * y);
}

FUNCTION real reciprocal_root(real a) {
    real halved = a * 0.5f;
    real y = from_bits(0x5f375a86u - (bits_of(a) >> 1u));
    y = y * (1.5f - halved * y * y);
    y = y * (1.5f - halved * y * y);
    return y + y * (0.5f - halved * y * y);
}

/* The same to 2e-7, without bias, in three operations fewer and in two halves. A parabola corrects
 * the seed to 2e-5, but for a scale. Newton's step follows, and takes the scale out. */
FUNCTION real begin_reciprocal_root(real a) {
    real y = from_bits(0x5f1ffff9u - (bits_of(a) >> 1u));
    real near_one = a * y * y;
    return y * ((near_one - 2.65596032f) * near_one + 3.1716094f);
}

FUNCTION real finish_reciprocal_root(real a, real y) {
    return (y * 0.145582438f) * (6.82907581f - a * y * y);
}
#else
#define begin_reciprocal_root(a) reciprocal_root(a)
#define finish_reciprocal_root(a, y) (y)
#endif

FUNCTION real root(real a) {
    return a * reciprocal_root(a + TINY);
}

#ifndef NATIVE_ANGLE
#define HALF_TURN 3.14159265f

/* atan2. The series for atan on [0, 1] is Abramowitz and Stegun's 4.4.49, good to 2e-8. */
FUNCTION real angle_of(real sine, real cosine) {
    real rise = magnitude(sine);
    real run = magnitude(cosine);
    real t = min_real(rise, run) * reciprocal(max_real(rise, run) + TINY);
    real s = t * t;
    real series = s * 0.0028662257f - 0.0161657367f;
    series = series * s + 0.0429096138f;
    series = series * s - 0.0752896400f;
    series = series * s + 0.1065626393f;
    series = series * s - 0.1420889944f;
    series = series * s + 0.1999355085f;
    series = series * s - 0.3333314528f;
    real angle = t + t * (series * s);
    angle = choose(rise > run, 0.5f * HALF_TURN - angle, angle);
    angle = choose(cosine < 0.0f, HALF_TURN - angle, angle);
    return choose(sine < 0.0f, 0.0f - angle, angle);
}
#endif

/* Brings the difference of two angles back to within half a turn. */
FUNCTION real wrapped(real angle) {
    real below = choose(angle > HALF_TURN, angle - 2.0f * HALF_TURN, angle);
    return choose(below < -HALF_TURN, below + 2.0f * HALF_TURN, below);
}

#endif
