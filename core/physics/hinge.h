/* The dihedral constraint between triangles (a, b, c) and (b, a, d), and its plastic flow. */
#ifndef TRICOT_PHYSICS_HINGE_H
#define TRICOT_PHYSICS_HINGE_H

#include "core/physics/vector.h"

typedef struct {
    real angle;      /* 0 when flat, positive when the wings fold towards the front */
    vec3 a, b, c, d; /* its gradient at each corner; zero while a triangle is crushed */
    mask sound;
} Bend;

/* The arguments run from corner a to b, c and d. The gradient is that of Bridson, Marino and
 * Fedkiw 2003: a wing tip turns its triangle by one over its height. */
FUNCTION Bend bend_of(vec3 edge, vec3 to_c, vec3 to_d) {
    vec3 front_c = crossed(edge, to_c);
    vec3 front_d = crossed(to_d, edge);
    real inverse_c = inverse_length(front_c);
    real inverse_d = inverse_length(front_d);
    real inverse_edge = inverse_length(edge);
    vec3 normal_c = scaled(front_c, inverse_c);
    vec3 normal_d = scaled(front_d, inverse_d);
    vec3 axis = scaled(edge, inverse_edge);
    real edge_squared = squared(edge);

    Bend bend;
    bend.angle = angle_of(inner(crossed(normal_d, normal_c), axis), inner(normal_c, normal_d));
    bend.sound =
        lesser(squared(front_c), squared(front_d)) > edge_squared * edge_squared * 1e-12f + 1e-26f;
    real edge_length = choose(bend.sound, edge_squared * inverse_edge, splat(0.0f));
    bend.c = scaled(normal_c, edge_length * inverse_c);
    bend.d = scaled(normal_d, edge_length * inverse_d);
    vec3 lever = plus_scaled(scaled(bend.c, inner(to_c, axis) * inverse_edge), bend.d,
                             inner(to_d, axis) * inverse_edge);
    bend.b = minus(zero3(), lever);
    bend.a = minus(lever, plus(bend.c, bend.d));
    return bend;
}

/* XPBD's change of multiplier. The compliance in the divisor is at least W, so that one solve never
 * closes more than half of the angle: whole corrections make stiff hinges blow up. */
FUNCTION real hinge_impulse(Bend bend, vec4 inverse_masses, real rest_angle, real compliance,
                            real multiplier) {
    real w = inverse_masses.x * squared(bend.a) + inverse_masses.y * squared(bend.b) +
             inverse_masses.z * squared(bend.c) + inverse_masses.w * squared(bend.d);
    real residual = wrapped(bend.angle - rest_angle) + compliance * multiplier;
    real impulse = (0.0f - residual) * reciprocal(w + greater(compliance, w) + TINY);
    return choose(w > 0.0f, impulse, splat(0.0f));
}

/* The rest angle follows the part of the bend that lies past the yield angle. */
FUNCTION real creased(Bend bend, real rest_angle, real yield_angle, real flow) {
    real strain = wrapped(bend.angle - rest_angle);
    real past = strain - clamped(strain, 0.0f - yield_angle, yield_angle);
    return choose(bend.sound, snapped(wrapped(rest_angle + past * flow)), rest_angle);
}

#endif
