/* Continuous collision detection (CCD) for one pair, and the motion clamp that follows a failure
 * (docs/contact.md, Why it holds in float32). These functions touch no buffer.
 *
 * Invariant: a pair that is apart at the start of a substep stays apart through it, in exact
 * arithmetic on the float32 positions, between which points move in straight lines. No time of
 * impact is sought. A pair is passed only if a separating axis shows it safe by more than the
 * rounding of separating_axis.h, or if it does not move. Every comparison is written so that NaN
 * fails it. Otherwise its points' motions are scaled to stay on their own sides of a fixed plane,
 * or stopped if there is no room for one. */
#ifndef TRICOT_TRIANGLE_CONTACT_MAY_CROSS_H
#define TRICOT_TRIANGLE_CONTACT_MAY_CROSS_H

#include "core/features/triangle_contact/kernels/separating_axis.h"

/* The pair must end `least` apart, or no nearer than it began. Ending FLOOR_GAP roundings apart too
 * keeps the next substep's start beyond doubt. */
FUNCTION real needed_gap(SeparatingAxis start, Stencil to, real least) {
    return max_real(min_real(start.gap, least), FLOOR_GAP * rounding_of(to));
}

/* By the starting axis, along which each height is linear in time. */
FUNCTION mask stays_apart(SeparatingAxis start, Stencil to, mask edges, real least) {
    return (start.gap > start.rounding) &
           (gap_along(start.axis, to, edges) >= needed_gap(start, to, least));
}

/* False if that axis, or else the turning axis, shows the pair to be safe. */
FUNCTION mask may_cross(SeparatingAxis start, Stencil from, Stencil to, mask edges, real least,
                        mask asked) {
    mask unsafe = asked & negated(stays_apart(start, to, edges, least));
    mask apart = unsafe & (start.gap > start.rounding);
    if (any_lane(apart)) {
        vec3 gaps = turning_gaps(start.axis, from, to, edges, apart);
        unsafe = unsafe & negated(apart & (gaps.x >= start.rounding + rounding_of(to)) &
                                  (gaps.y >= needed_gap(start, to, least)));
    }
    return unsafe;
}

/* The most by which a clamped point may end off its path. clamp_motion checks it. */
FUNCTION real clamp_rounding(vec3 start, vec3 motion) {
    return (taxicab_length(start) + taxicab_length(motion)) * (0.5f * ROUNDING);
}

/* The fraction of its motion that a point may keep, if it moves `sinks` towards a plane that is
 * `room` away. A clamped point stops a tenth short. */
FUNCTION real part_within(real sinks, real room) {
    return choose(sinks <= room, splat(1.0f),
                  clamp01(0.9f * room * reciprocal(positive_part(sinks) + TINY)));
}

/* Places a fixed separating plane across the gap, and shares the rest of the gap between the two
 * sides in proportion to how far each advances. Returns the fraction of its motion that keeps each
 * of a, b, c and d on its own side. Any smaller fraction does too, so a point with many planes
 * takes the least. `rises` are the motions along the axis, and `blur` the greatest clamp_rounding.
 *
 * The plane is `least` thick, and never thinner than all the rounding: that of the gap, and on
 * either side that of a rise and of a clamp. A gap with no room for that stops all four points. */
FUNCTION vec4 parts_behind_plane(SeparatingAxis start, Stencil from, vec4 rises, mask edges,
                                 real least, real blur) {
    real thinnest = FLOOR_GAP * start.rounding + 4.0f * blur;
    vec3 heights = heights_along(start.axis, from);
    real bottom = upper_bottom(heights, edges);
    real top = lower_top(heights, edges);
    real b_end = heights.y + rises.y;
    real sunk = positive_part(bottom - min_real(heights.x + rises.x, choose(edges, b_end, bottom)));
    real risen = positive_part(
        max_real(max_real(rises.z, heights.z + rises.w), choose(edges, top, b_end)) - top);
    real granted = min_real(positive_part(start.gap - max_real(least, thinnest)) *
                                reciprocal(sunk + risen + TINY),
                            splat(2.0f));
    real low = bottom - sunk * granted;
    real high = top + risen * granted;
    vec4 parts = make4(part_within(0.0f - rises.x, heights.x - low),
                       choose(edges, part_within(0.0f - rises.y, heights.y - low),
                              part_within(rises.y, high - heights.y)),
                       part_within(rises.z, high), part_within(rises.w, high - heights.z));
    return choose4(start.gap >= thinnest, parts, extended(zero3(), splat(0.0f)));
}

#endif
