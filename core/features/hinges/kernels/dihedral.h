/* The dihedral angle between triangles (a, b, c) and (b, a, d), and its gradient. Neither needs a
 * unit normal, so the only root is the edge's length. */
#ifndef TRICOT_HINGES_DIHEDRAL_H
#define TRICOT_HINGES_DIHEDRAL_H

#include "core/lang/spokes.h"

/* The products of a hinge's edges. A triangle's front is its normal times twice its area. */
typedef struct {
    vec3 front_c, front_d;
    real edge_squared;
    real along_c, along_d; /* each tip's dot product with the edge */
    real volume;           /* the triple product */
} Wedge;

FUNCTION Wedge wedge_of(Spokes to) {
    Wedge wedge;
    wedge.front_c = cross3(to.b, to.c);
    wedge.front_d = cross3(to.d, to.b);
    wedge.edge_squared = squared(to.b);
    wedge.along_c = dot3(to.c, to.b);
    wedge.along_d = dot3(to.d, to.b);
    wedge.volume = dot3(to.d, wedge.front_c);
    return wedge;
}

/* The gradient is that of Bridson, Marino and Fedkiw 2003: at c and d it is the triangle's normal
 * over its height above the edge. */
typedef struct {
    real sine, cosine;   /* both times the lengths of the fronts */
    real c, d;           /* a tip's gradient over its front; 0 while a triangle is crushed */
    real edge_length;    /* likewise 0 then */
    real foot_c, foot_d; /* the fractions of the edge at which the heights stand */
} Bend;

FUNCTION Bend bend_of(Wedge wedge) {
    real squared_c = squared(wedge.front_c);
    real squared_d = squared(wedge.front_d);
    real inverse_edge = reciprocal_root(wedge.edge_squared + TINY);
    real edge_length = wedge.edge_squared * inverse_edge;
    mask sound =
        min_real(squared_c, squared_d) > wedge.edge_squared * wedge.edge_squared * 1e-12f + 1e-26f;
    Bend bend;
    bend.sine = wedge.volume * edge_length;
    bend.cosine = dot3(wedge.front_c, wedge.front_d);
    bend.edge_length = choose(sound, edge_length, splat(0.0f));
    bend.c = bend.edge_length * reciprocal(squared_c + TINY);
    bend.d = bend.edge_length * reciprocal(squared_d + TINY);
    bend.foot_c = wedge.along_c * inverse_edge * inverse_edge;
    bend.foot_d = wedge.along_d * inverse_edge * inverse_edge;
    return bend;
}

/* Neither triangle is crushed. */
FUNCTION mask is_sound(Bend bend) {
    return bend.edge_length > 0.0f;
}

/* 0 when flat, and positive when the wings fold towards the front. */
FUNCTION real bend_angle(Bend bend) {
    return angle_of(bend.sine, bend.cosine);
}

FUNCTION CornerVectors bend_gradients(Wedge wedge, Bend bend) {
    CornerVectors gradients;
    gradients.c = scaled(wedge.front_c, bend.c);
    gradients.d = scaled(wedge.front_d, bend.d);
    gradients.b = minus_scaled(scaled(gradients.c, 0.0f - bend.foot_c), gradients.d, bend.foot_d);
    gradients.a =
        plus_scaled(scaled(gradients.c, bend.foot_c - 1.0f), gradients.d, bend.foot_d - 1.0f);
    return gradients;
}

#endif
