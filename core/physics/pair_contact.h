/* What keeps a pair of features apart: contact with friction, and behind it a wall that no point
 * may pass. */
#ifndef TRICOT_PHYSICS_PAIR_CONTACT_H
#define TRICOT_PHYSICS_PAIR_CONTACT_H

#include "core/physics/contact.h"
#include "core/physics/pair.h"

typedef struct {
    vec4 weights;
    vec3 normal;
    vec3 relative; /* the displacement of the upper nearest point, less the lower one's */
    real gap;      /* between those points, before the substep */
} Touch;

/* The nearest points are taken as late in the substep as is sure to be before any crossing. Earlier
 * ones would make a sliding vertex trip on the edge of the next triangle. */
FUNCTION Touch touch_of(Figure from, Figure motion, mask edges, real gap, real final_gap) {
    real time = fraction_of(0.9f * gap * reciprocal(positive_part(gap - final_gap) + TINY));
    Figure then = figure_moved(from, motion, time);
    Touch touch;
    touch.weights = nearest_weights(then, edges);
    touch.normal = direction_of(weighted_span(then, touch.weights));
    touch.relative = weighted_span(motion, touch.weights);
    touch.gap = inner(touch.normal, weighted_span(from, touch.weights));
    return touch;
}

/* How far to part the pair. It is rigid at `thickness`. From there out to `range` it is a spring,
 * which closes `softness` of the overlap. */
FUNCTION real touch_push(Touch touch, real thickness, real range, real softness) {
    real ends_at = touch.gap + inner(touch.normal, touch.relative);
    return snapped(positive_part(greater(thickness - ends_at, softness * (range - ends_at))));
}

/* A slip shorter than `sticking` stops whatever the load, unless there is no friction at all. */
FUNCTION vec3 touch_response(Touch touch, real push, real friction, real sticking) {
    real approach = inner(touch.relative, touch.normal);
    mask sticks =
        (squared(minus_scaled(touch.relative, touch.normal, approach)) < sticking * sticking) &
        (friction > 0.0f);
    return contact_response(touch.relative, touch.normal, push,
                            choose(sticks, splat(1e15f), friction));
}

/* The part of its motion that brings a point which sinks by `sinks` to within `room`. */
FUNCTION real part_within(real sinks, real room) {
    return choose(sinks > room, 0.9f * room * reciprocal(positive_part(sinks) + TINY), splat(1.0f));
}

/* Puts a still wall, `least` thick, across the gap, where it hinders both sides in proportion.
 * Returns the part of its motion that keeps each point on its own side. Any smaller part does too,
 * so a point that has many walls takes the least. `rises` are the motions along the axis. */
FUNCTION vec4 parts_behind_wall(vec3 heights, vec4 rises, mask edges, real least) {
    real bottom = upper_bottom(heights, edges);
    real top = lower_top(heights, edges);
    real b_end = heights.y + rises.y;
    real sunk = positive_part(bottom - lesser(heights.x + rises.x, choose(edges, b_end, bottom)));
    real risen = positive_part(
        greater(greater(rises.z, heights.z + rises.w), choose(edges, top, b_end)) - top);
    real granted =
        lesser(positive_part(bottom - top - least) * reciprocal(sunk + risen + TINY), splat(2.0f));
    real low = bottom - sunk * granted;
    real high = top + risen * granted;
    return make4(part_within(0.0f - rises.x, heights.x - low),
                 choose(edges, part_within(0.0f - rises.y, heights.y - low),
                        part_within(rises.y, high - heights.y)),
                 part_within(rises.z, high), part_within(rises.w, high - heights.z));
}

#endif
