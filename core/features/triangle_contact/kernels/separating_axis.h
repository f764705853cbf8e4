/* Lower bounds on the distance within a stencil, from a separating axis.
 *
 * Along any unit axis, the features are at least as far apart as the upper one's lowest point is
 * above the lower one's highest. So an inexact axis only makes a bound looser, never wrong. The
 * axis through the nearest points makes it tight. */
#ifndef TRICOT_TRIANGLE_CONTACT_SEPARATING_AXIS_H
#define TRICOT_TRIANGLE_CONTACT_SEPARATING_AXIS_H

#include "core/lang/stencil.h"

FUNCTION vec3 separating_axis(Stencil stencil, mask edges) {
    return direction_of(weighted_span(stencil, nearest_weights(stencil, edges)));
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

/* A bound that follows a rotating pair. The points go straight from one stencil to the next, while
 * the axis is interpolated from `axis` to that of the second. The gap between any two points is
 * then a quadratic in time, which never falls below the least of its three Bernstein coefficients.
 * The first is the starting gap, and this returns lower bounds on the others, in x and y. Only
 * relative motion enters, and rotating as a whole costs nothing to first order. */
FUNCTION vec3 turning_gaps(vec3 axis, Stencil from, Stencil to, mask edges) {
    vec3 last = separating_axis(to, edges);
    vec3 middle = plus(heights_along(axis, to), heights_along(last, from));
    return make3(gap_between(middle, edges) * 0.5f, gap_along(last, to, edges), splat(0.0f));
}

#endif
