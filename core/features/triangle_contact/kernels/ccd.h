/* Continuous collision detection (CCD) for one pair, and the motion clamp that follows a failure
 * (docs/contact.md, Method).
 *
 * Invariant: a pair that is apart at the start of a substep does not cross during it, and ends at
 * least its least gap apart, or no nearer than it began. Points move in straight lines. No time of
 * impact is sought: either a separating axis shows that the pair is safe, or it gets a fixed
 * separating plane, and its points' motions are scaled to stay on their own sides.
 *
 * This reasoning assumes exact arithmetic. In float32 the least gap is the margin for rounding, so
 * positions must resolve it. That is tested against an independent check, not proven. */
#ifndef TRICOT_TRIANGLE_CONTACT_CCD_H
#define TRICOT_TRIANGLE_CONTACT_CCD_H

#include "core/features/triangle_contact/kernels/pairs.h"

/* False if the pair is sure not to cross, and to end `least` apart or no nearer than it began. It
 * tries the fixed axis first, along which each height is linear in time, and then the turning axis.
 * A pair that touches already has no sides to keep. */
FUNCTION mask may_cross(vec3 axis, Stencil from, Stencil to, mask edges, real least, mask asked) {
    real gap = gap_along(axis, from, edges);
    real needed = min_real(gap, least);
    mask unsafe = asked & (gap > 0.0f) & (gap_along(axis, to, edges) < needed);
    if (any_lane(unsafe)) {
        vec3 gaps = turning_gaps(axis, from, to, edges);
        unsafe = unsafe & negated((gaps.x >= 0.0f) & (gaps.y >= needed));
    }
    return unsafe;
}

/* The fraction of its motion that a point may keep, if it moves `sinks` towards a plane that is
 * `room` away. A clamped point stops a tenth short, which leaves a margin for rounding. */
FUNCTION real part_within(real sinks, real room) {
    return choose(sinks > room, 0.9f * room * reciprocal(positive_part(sinks) + TINY), splat(1.0f));
}

/* Places a fixed separating plane, `least` thick, across the gap, and shares the rest of the gap
 * between the two sides in proportion to how far each advances. Returns the fraction of its motion
 * that keeps each of a, b, c and d on its own side. Any smaller fraction does too, so a point with
 * many planes takes the least. `rises` are the motions along the axis. */
FUNCTION vec4 parts_behind_plane(vec3 heights, vec4 rises, mask edges, real least) {
    real bottom = upper_bottom(heights, edges);
    real top = lower_top(heights, edges);
    real b_end = heights.y + rises.y;
    real sunk = positive_part(bottom - min_real(heights.x + rises.x, choose(edges, b_end, bottom)));
    real risen = positive_part(
        max_real(max_real(rises.z, heights.z + rises.w), choose(edges, top, b_end)) - top);
    real granted = min_real(positive_part(bottom - top - least) * reciprocal(sunk + risen + TINY),
                            splat(2.0f));
    real low = bottom - sunk * granted;
    real high = top + risen * granted;
    return make4(part_within(0.0f - rises.x, heights.x - low),
                 choose(edges, part_within(0.0f - rises.y, heights.y - low),
                        part_within(rises.y, high - heights.y)),
                 part_within(rises.z, high), part_within(rises.w, high - heights.z));
}

/* A clamp is an integer that is rounded up and merged by an atomic maximum, so the order of the
 * threads does not matter. */
FUNCTION void raise_clamp(Launch launch, word slot, real part, mask which) {
    word amount = WHOLE_CLAMP - floored(clamp01(part) * (float)WHOLE_CLAMP);
    raise_where(which & (part < 1.0f), motion_clamp, slot, amount);
}

FUNCTION real rise_of(Launch launch, word slot, vec3 axis) {
    return dot3(axis, minus(gather3(end_position, slot), gather3(start_position, slot)));
}

FUNCTION void clamp_pair(Launch launch, Pair pair, vec3 axis, Stencil from, real least,
                         mask which) {
    vec4 rises = make4(rise_of(launch, pair.at.a, axis), rise_of(launch, pair.at.b, axis),
                       rise_of(launch, pair.at.c, axis), rise_of(launch, pair.at.d, axis));
    vec4 parts = parts_behind_plane(heights_along(axis, from), rises, pair.edges, least);
    raise_clamp(launch, pair.at.a, parts.x, which);
    raise_clamp(launch, pair.at.b, parts.y, which);
    raise_clamp(launch, pair.at.c, parts.z, which);
    raise_clamp(launch, pair.at.d, parts.w, which);
}

#endif
