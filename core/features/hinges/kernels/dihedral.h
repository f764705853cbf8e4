/* The dihedral angle between triangles (a, b, c) and (b, a, d), and its gradient. */
#ifndef TRICOT_HINGES_DIHEDRAL_H
#define TRICOT_HINGES_DIHEDRAL_H

#include "core/lang/vector.h"

typedef struct {
    real angle;      /* 0 when flat, positive when the wings fold towards the front */
    vec3 a, b, c, d; /* its gradient at each corner; zero while a triangle is crushed */
    mask sound;
} Bend;

/* The arguments run from corner a to b, c and d. The gradient is that of Bridson, Marino and Fedkiw
 * 2003: at c and d it is the triangle's normal over its height above the edge. */
FUNCTION Bend bend_of(vec3 edge, vec3 to_c, vec3 to_d) {
    vec3 front_c = cross3(edge, to_c);
    vec3 front_d = cross3(to_d, edge);
    real inverse_c = inverse_length(front_c);
    real inverse_d = inverse_length(front_d);
    real inverse_edge = inverse_length(edge);
    vec3 normal_c = scaled(front_c, inverse_c);
    vec3 normal_d = scaled(front_d, inverse_d);
    vec3 axis = scaled(edge, inverse_edge);
    real edge_squared = squared(edge);

    Bend bend;
    bend.angle = angle_of(dot3(cross3(normal_d, normal_c), axis), dot3(normal_c, normal_d));
    bend.sound = min_real(squared(front_c), squared(front_d)) >
                 edge_squared * edge_squared * 1e-12f + 1e-26f;
    real edge_length = choose(bend.sound, edge_squared * inverse_edge, splat(0.0f));
    bend.c = scaled(normal_c, edge_length * inverse_c);
    bend.d = scaled(normal_d, edge_length * inverse_d);
    vec3 lever = plus_scaled(scaled(bend.c, dot3(to_c, axis) * inverse_edge), bend.d,
                             dot3(to_d, axis) * inverse_edge);
    bend.b = minus(zero3(), lever);
    bend.a = minus(lever, plus(bend.c, bend.d));
    return bend;
}

#endif
