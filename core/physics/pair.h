/* The geometry of a pair of features: a vertex and a triangle, or two edges.
 *
 * A pair has four points. The vertex is `a` and the triangle `b c d`; or the edges are `a b` and
 * `c d`. The feature that holds `a` is the upper one, and axes point from the other towards it. */
#ifndef TRICOT_PHYSICS_PAIR_H
#define TRICOT_PHYSICS_PAIR_H

#include "core/physics/vector.h"

/* A pair at one instant, with its points measured from `c`. */
typedef struct {
    vec3 a, b, d;
} Figure;

FUNCTION Figure figure_of(vec3 a, vec3 b, vec3 c, vec3 d) {
    Figure figure;
    figure.a = minus(a, c);
    figure.b = minus(b, c);
    figure.d = minus(d, c);
    return figure;
}

FUNCTION Figure figure_moved(Figure figure, Figure motion, real time) {
    Figure moved;
    moved.a = plus_scaled(figure.a, motion.a, time);
    moved.b = plus_scaled(figure.b, motion.b, time);
    moved.d = plus_scaled(figure.d, motion.d, time);
    return moved;
}

FUNCTION real fraction_of(real a) {
    return clamped(a, splat(0.0f), splat(1.0f));
}

/* The squared length of base + u e1 + v e2, less a constant: uu u^2 + 2 uv u v + vv v^2 - 2 (u_pull
 * u + v_pull v). */
typedef struct {
    real uu, uv, vv, u_pull, v_pull;
} Bowl;

/* A place (u, v) in x and y, with its height in the bowl in z. */
FUNCTION vec3 in_bowl(Bowl bowl, real u, real v) {
    return make3(u, v,
                 u * (bowl.uu * u + 2.0f * (bowl.uv * v - bowl.u_pull)) +
                     v * (bowl.vv * v - 2.0f * bowl.v_pull));
}

FUNCTION vec3 lower_of(vec3 a, vec3 b) {
    return choose3(a.z < b.z, a, b);
}

/* The lowest place in the unit square for two edges, and otherwise in its half u + v <= 1. */
FUNCTION vec3 bottom_of(Bowl bowl, mask edges) {
    real per_uu = reciprocal(bowl.uu + TINY);
    real per_vv = reciprocal(bowl.vv + TINY);
    real breadth = bowl.uu * bowl.vv;
    real per_area = reciprocal(greater(breadth - bowl.uv * bowl.uv, breadth * 1e-7f) + TINY);
    real u = (bowl.u_pull * bowl.vv - bowl.v_pull * bowl.uv) * per_area;
    real along = fraction_of((bowl.v_pull - bowl.uv * fraction_of(u)) * per_vv);
    vec3 bottom = make3(fraction_of((bowl.u_pull - bowl.uv * along) * per_uu), along, splat(0.0f));
    if (any_lane(negated(edges))) {
        real v = (bowl.v_pull - bowl.uv * u) * per_vv;
        real slant =
            fraction_of((bowl.u_pull - bowl.v_pull + bowl.vv - bowl.uv) *
                        reciprocal(positive_part(bowl.uu + bowl.vv - 2.0f * bowl.uv) + TINY));
        vec3 rim = lower_of(lower_of(in_bowl(bowl, fraction_of(bowl.u_pull * per_uu), splat(0.0f)),
                                     in_bowl(bowl, splat(0.0f), fraction_of(bowl.v_pull * per_vv))),
                            in_bowl(bowl, slant, 1.0f - slant));
        mask inside = (u > 0.0f) & (v > 0.0f) & (u + v < 1.0f);
        bottom = choose3(edges, bottom, choose3(inside, make3(u, v, splat(0.0f)), rim));
    }
    return bottom;
}

/* The weights of a, b, c and d that give the shortest span from the lower feature to the upper.
 * Those of the lower feature are negative. */
FUNCTION vec4 nearest_weights(Figure figure, mask edges) {
    vec3 first = choose3(edges, minus(figure.a, figure.b), figure.b);
    Bowl bowl;
    bowl.uu = squared(first);
    bowl.uv = inner(first, figure.d);
    bowl.vv = squared(figure.d);
    bowl.u_pull = inner(figure.a, first);
    bowl.v_pull = inner(figure.a, figure.d);
    vec3 bottom = bottom_of(bowl, edges);
    real u = bottom.x;
    real v = bottom.y;
    return make4(choose(edges, 1.0f - u, splat(1.0f)), choose(edges, u, 0.0f - u),
                 choose(edges, v, u + v) - 1.0f, 0.0f - v);
}

FUNCTION vec3 weighted_span(Figure figure, vec4 weights) {
    return plus_scaled(plus_scaled(scaled(figure.a, weights.x), figure.b, weights.y), figure.d,
                       weights.w);
}

FUNCTION vec3 parting_axis(Figure figure, mask edges) {
    return direction_of(weighted_span(figure, nearest_weights(figure, edges)));
}

/* Of a, b and d; c lies at 0. */
FUNCTION vec3 heights_along(vec3 axis, Figure figure) {
    return make3(inner(axis, figure.a), inner(axis, figure.b), inner(axis, figure.d));
}

FUNCTION real upper_bottom(vec3 heights, mask edges) {
    return choose(edges, lesser(heights.x, heights.y), heights.x);
}

FUNCTION real lower_top(vec3 heights, mask edges) {
    return positive_part(choose(edges, heights.z, greater(heights.y, heights.z)));
}

FUNCTION real gap_between(vec3 heights, mask edges) {
    return upper_bottom(heights, edges) - lower_top(heights, edges);
}

/* Whatever the unit axis, the features are at least this far apart. */
FUNCTION real gap_along(vec3 axis, Figure figure, mask edges) {
    return gap_between(heights_along(axis, figure), edges);
}

/* As the points go straight from one figure to the next, and the axis turns from `axis` to that of
 * the second figure, the gap between any two points is a quadratic in time. Returns bounds on its
 * last two Bernstein coefficients, in x and y: it never falls below the least of all three. Only
 * relative motion enters, and turning as a whole costs nothing to first order. */
FUNCTION vec3 turning_gaps(vec3 axis, Figure from, Figure to, mask edges) {
    vec3 last = parting_axis(to, edges);
    vec3 middle = plus(heights_along(axis, to), heights_along(last, from));
    return make3(gap_between(middle, edges) * 0.5f, gap_along(last, to, edges), splat(0.0f));
}

/* False if the pair is sure not to cross, and to end `least` apart or no nearer than it began. A
 * pair that touches already has no sides to keep. */
FUNCTION mask may_cross(vec3 axis, Figure from, Figure to, mask edges, real least, mask asked) {
    real gap = gap_along(axis, from, edges);
    real needed = lesser(gap, least);
    mask unsafe = asked & (gap > 0.0f) & (gap_along(axis, to, edges) < needed);
    if (any_lane(unsafe)) {
        vec3 gaps = turning_gaps(axis, from, to, edges);
        unsafe = unsafe & negated((gaps.x >= 0.0f) & (gaps.y >= needed));
    }
    return unsafe;
}

#endif
