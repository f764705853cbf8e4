/* Baraff and Witkin's 1998 membrane as three XPBD constraints on a triangle: stretch along the
 * warp, stretch along the weft, and shear between them. */
#ifndef TRICOT_PHYSICS_MEMBRANE_H
#define TRICOT_PHYSICS_MEMBRANE_H

#include "core/physics/vector.h"

/* A column of the deformation gradient is (corner b - a) * .b + (corner c - a) * .c. */
typedef struct {
    real b, c;
} Thread;

typedef struct {
    vec3 to_b, to_c; /* the edges from corner a, before any correction */
    vec3 a, b, c;    /* the corrections so far */
    vec3 inverse_masses;
    real multiplier; /* of the constraint solved last */
} Face;

FUNCTION Thread make_thread(real b, real c) {
    Thread thread;
    thread.b = b;
    thread.c = c;
    return thread;
}

FUNCTION Face make_face(vec3 to_b, vec3 to_c, vec3 inverse_masses) {
    Face face;
    face.to_b = to_b;
    face.to_c = to_c;
    face.a = zero3();
    face.b = zero3();
    face.c = zero3();
    face.inverse_masses = inverse_masses;
    face.multiplier = splat(0.0f);
    return face;
}

FUNCTION vec3 deformed(Face face, Thread thread) {
    vec3 to_b = plus(face.to_b, minus(face.b, face.a));
    vec3 to_c = plus(face.to_c, minus(face.c, face.a));
    return plus_scaled(scaled(to_b, thread.b), to_c, thread.c);
}

/* One XPBD solve, from the gradient at b and c. A negative compliance marks an absent term. */
FUNCTION Face face_solved(Face face, real value, vec3 at_b, vec3 at_c, real compliance,
                          real multiplier) {
    vec3 against_a = plus(at_b, at_c);
    vec3 masses = face.inverse_masses;
    real w = masses.x * squared(against_a) + masses.y * squared(at_b) + masses.z * squared(at_c);
    real divisor = w + positive_part(compliance) + TINY;
    real impulse = (0.0f - value - compliance * multiplier) * reciprocal(divisor);
    impulse = choose((compliance >= 0.0f) & (w > 1e-12f), impulse, splat(0.0f));
    Face solved = face;
    solved.a = minus_scaled(face.a, against_a, masses.x * impulse);
    solved.b = plus_scaled(face.b, at_b, masses.y * impulse);
    solved.c = plus_scaled(face.c, at_c, masses.z * impulse);
    solved.multiplier = multiplier + impulse;
    return solved;
}

/* With strain e, the energy e^2 + limit * max(e, 0)^3 is the square of e * sqrt(1 + limit * e). */
FUNCTION Face face_stretched(Face face, Thread thread, real compliance, real strain_limit,
                             real multiplier) {
    vec3 column = deformed(face, thread);
    real inverse = inverse_length(column);
    real strain = squared(column) * inverse - 1.0f;
    real hardening = strain_limit * positive_part(strain);
    real inverse_gain = reciprocal_root(1.0f + hardening);
    real value = strain * ((1.0f + hardening) * inverse_gain);
    vec3 gradient = scaled(column, inverse * ((1.0f + 1.5f * hardening) * inverse_gain));
    return face_solved(face, value, scaled(gradient, thread.b), scaled(gradient, thread.c),
                       compliance, multiplier);
}

FUNCTION Face face_sheared(Face face, Thread warp, Thread weft, real compliance, real multiplier) {
    vec3 u = deformed(face, warp);
    vec3 v = deformed(face, weft);
    return face_solved(face, inner(u, v), plus_scaled(scaled(v, warp.b), u, weft.b),
                       plus_scaled(scaled(v, warp.c), u, weft.c), compliance, multiplier);
}

#endif
