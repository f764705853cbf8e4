/* Lower bounds on the distance within a stencil, from a separating axis.
 *
 * Along any unit axis, the features are at least as far apart as the upper one's lowest point is
 * above the lower one's highest. So an inexact axis only makes a bound looser, never wrong. The
 * axis through the nearest points makes it tight.
 *
 * Rounding. Let u be 2^-24, and R the greatest |x| + |y| + |z| of the stencil's points. Each of
 * their coordinates is one subtraction from exact, and a height adds a product and two sums. So a
 * height errs by less than 4.001 u R along an axis no longer than 1.0001, whether or not the
 * compiler fuses. A gap is the rounded difference of two heights, and errs by less than 10.01 u R.
 * rounding_of gives 16 u R: a computed gap above that is positive in exact arithmetic. */
#ifndef TRICOT_TRIANGLE_CONTACT_SEPARATING_AXIS_H
#define TRICOT_TRIANGLE_CONTACT_SEPARATING_AXIS_H

#include "core/lang/stencil.h"

#define ROUNDING 9.5367432e-7f /* 16 u */
/* In roundings: CCD lets no gap fall below the second, and one below the first is a touch. */
#define TOUCHING_GAP 2.0f
#define FLOOR_GAP 8.0f
/* Likewise: under this gap, which is R / 2048, the axis through the nearest points is too
 * crooked. */
#define NARROW_GAP 512.0f

/* TINY covers what is flushed to zero. */
FUNCTION real rounding_of(Stencil stencil) {
    return max_real(taxicab_length(stencil.a),
                    max_real(taxicab_length(stencil.b), taxicab_length(stencil.d))) *
               ROUNDING +
           TINY;
}

/* The heights of a, b and d along the axis; that of c is 0. */
FUNCTION vec3 heights_along(vec3 axis, Stencil stencil) {
    return make3(dot3(axis, stencil.a), dot3(axis, stencil.b), dot3(axis, stencil.d));
}

FUNCTION real upper_bottom(vec3 heights, mask edges) {
    return choose(edges, min_real(heights.x, heights.y), heights.x);
}

FUNCTION real lower_top(vec3 heights, mask edges) {
    return positive_part(choose(edges, heights.z, max_real(heights.y, heights.z)));
}

FUNCTION real gap_between(vec3 heights, mask edges) {
    return upper_bottom(heights, edges) - lower_top(heights, edges);
}

FUNCTION real gap_along(vec3 axis, Stencil stencil, mask edges) {
    return gap_between(heights_along(axis, stencil), edges);
}

typedef struct {
    vec3 axis;
    real gap;      /* along it */
    real rounding; /* the most by which that errs */
} SeparatingAxis;

/* Takes `direction` instead, if the gap along it is wider. */
FUNCTION SeparatingAxis wider_axis(SeparatingAxis so_far, vec3 direction, Stencil stencil,
                                   mask edges, mask asked) {
    vec3 axis = scaled(direction, inverse_length(direction));
    real gap = gap_along(axis, stencil, edges);
    mask wider = asked & (gap > so_far.gap);
    SeparatingAxis best = so_far;
    best.axis = choose3(wider, axis, so_far.axis);
    best.gap = choose(wider, gap, so_far.gap);
    return best;
}

/* The part of `a` that is square to the unit vector. Doing it twice removes the first time's error,
 * which is in proportion to `a` and not to that part. */
FUNCTION vec3 square_to(vec3 along, vec3 a) {
    vec3 once = minus_scaled(a, along, dot3(a, along));
    return minus_scaled(once, along, dot3(once, along));
}

/* The nearest points err by some u R, so an axis through them leans by u R over the gap, and loses
 * u R^2 over the gap. For a narrow gap this tries every axis that can be the best, each worked out
 * to within a few u: between two vertices, square to an edge, and square to both directions. */
FUNCTION SeparatingAxis exhaustive_axis(SeparatingAxis quick, Stencil stencil, mask edges,
                                        mask asked) {
    SeparatingAxis best = quick;
    LOOP for (uint side = 0u; side < 4u; side++) {
        /* A vertex, and the edge from `start` to `end` of the other feature. */
        vec3 vertex = stencil.a;
        vec3 start = zero3();
        vec3 end = stencil.d;
        if (side == 1u) {
            vertex = choose3(edges, stencil.b, stencil.a);
            start = stencil.d;
            end = choose3(edges, zero3(), stencil.b);
        } else if (side == 2u) {
            vertex = choose3(edges, zero3(), stencil.a);
            start = stencil.b;
            end = choose3(edges, stencil.a, zero3());
        } else if (side == 3u) {
            vertex = stencil.d;
            start = stencil.a;
            end = stencil.b;
        }
        vec3 span = minus(vertex, start);
        if (side >= 2u) {
            span = choose3(edges, minus(start, vertex), span);
        }
        best = wider_axis(best, span, stencil, edges, asked);
        best = wider_axis(best, square_to(direction_of(minus(end, start)), span), stencil, edges,
                          asked);
    }
    vec3 along = direction_of(stencil.d);
    vec3 normal =
        cross3(along, square_to(along, choose3(edges, minus(stencil.a, stencil.b), stencil.b)));
    normal = choose3(dot3(normal, stencil.a) < 0.0f, minus(zero3(), normal), normal);
    return wider_axis(best, normal, stencil, edges, asked);
}

/* The lanes that are not `asked` may get a poorer axis. */
FUNCTION SeparatingAxis separating_axis(Stencil stencil, mask edges, mask asked) {
    SeparatingAxis best;
    best.axis = direction_of(weighted_span(stencil, nearest_weights(stencil, edges)));
    best.gap = gap_along(best.axis, stencil, edges);
    best.rounding = rounding_of(stencil);
    mask narrow = asked & (best.gap < NARROW_GAP * best.rounding);
    if (any_lane(narrow)) {
        best = exhaustive_axis(best, stencil, edges, narrow);
    }
    return best;
}

/* A bound that follows a rotating pair. The points go straight from one stencil to the next, while
 * the axis is interpolated from `axis` to that of the second. The gap between any two points is
 * then a quadratic in time, which never falls below the least of its three Bernstein coefficients.
 * The first is the starting gap, and this returns lower bounds on the others, in x and y. Only
 * relative motion enters, and rotating as a whole costs nothing to first order. */
FUNCTION vec3 turning_gaps(vec3 axis, Stencil from, Stencil to, mask edges, mask asked) {
    SeparatingAxis last = separating_axis(to, edges, asked);
    vec3 middle = plus(heights_along(axis, to), heights_along(last.axis, from));
    return make3(gap_between(middle, edges) * 0.5f, last.gap, splat(0.0f));
}

#endif
