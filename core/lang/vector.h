/* Three-vectors, with every sum in a written order. */
#ifndef TRICOT_LANG_VECTOR_H
#define TRICOT_LANG_VECTOR_H

#include "core/lang/arithmetic.h"
#include "core/lang/types.h"

FUNCTION vec3 zero3(void) {
    return make3(splat(0.0f), splat(0.0f), splat(0.0f));
}

FUNCTION vec3 xyz(vec4 v) {
    return make3(v.x, v.y, v.z);
}

FUNCTION vec4 extended(vec3 v, real w) {
    return make4(v.x, v.y, v.z, w);
}

FUNCTION vec3 plus(vec3 a, vec3 b) {
    return make3(a.x + b.x, a.y + b.y, a.z + b.z);
}

FUNCTION vec3 minus(vec3 a, vec3 b) {
    return make3(a.x - b.x, a.y - b.y, a.z - b.z);
}

FUNCTION vec3 scaled(vec3 a, real s) {
    return make3(a.x * s, a.y * s, a.z * s);
}

/* a + b s */
FUNCTION vec3 plus_scaled(vec3 a, vec3 b, real s) {
    return plus(a, scaled(b, s));
}

/* a - b s */
FUNCTION vec3 minus_scaled(vec3 a, vec3 b, real s) {
    return minus(a, scaled(b, s));
}

FUNCTION vec3 lerp3(vec3 a, vec3 b, real t) {
    return plus_scaled(a, minus(b, a), t);
}

FUNCTION real dot3(vec3 a, vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

FUNCTION real squared(vec3 a) {
    return dot3(a, a);
}

/* The 1-norm: a bound on the length that needs no root. */
FUNCTION real taxicab_length(vec3 a) {
    return magnitude(a.x) + magnitude(a.y) + magnitude(a.z);
}

FUNCTION vec3 cross3(vec3 a, vec3 b) {
    return make3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

/* Large but finite for a zero vector. */
FUNCTION real inverse_length(vec3 a) {
    return reciprocal_root(squared(a) + TINY);
}

FUNCTION vec3 choose3(mask which, vec3 a, vec3 b) {
    return make3(choose(which, a.x, b.x), choose(which, a.y, b.y), choose(which, a.z, b.z));
}

FUNCTION vec4 choose4(mask which, vec4 a, vec4 b) {
    return extended(choose3(which, xyz(a), xyz(b)), choose(which, a.w, b.w));
}

FUNCTION real greatest_part(vec3 parts) {
    return max_real(parts.x, max_real(parts.y, parts.z));
}

/* x, y or z, for a triangle's corner 0, 1 or 2. */
FUNCTION real part_at(vec3 parts, word corner) {
    return choose(corner == 0u, parts.x, choose(corner == 1u, parts.y, parts.z));
}

/* The direction of `a`, or straight up when it has none. */
FUNCTION vec3 direction_of(vec3 a) {
    vec3 up = make3(splat(0.0f), splat(1.0f), splat(0.0f));
    return choose3(squared(a) < 1e-24f, up, scaled(a, inverse_length(a)));
}

FUNCTION vec3 snapped3(vec3 a) {
    return make3(snapped(a.x), snapped(a.y), snapped(a.z));
}

#endif
