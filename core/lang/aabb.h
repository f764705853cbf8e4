/* Axis-aligned bounding boxes (AABBs). One that holds NaN overlaps nothing. */
#ifndef TRICOT_LANG_AABB_H
#define TRICOT_LANG_AABB_H

#include "core/lang/vector.h"

typedef struct {
    vec3 low, high;
} Aabb;

FUNCTION Aabb make_aabb(vec3 low, vec3 high) {
    Aabb box;
    box.low = low;
    box.high = high;
    return box;
}

FUNCTION Aabb aabb_union(Aabb a, Aabb b) {
    return make_aabb(
        make3(min_real(a.low.x, b.low.x), min_real(a.low.y, b.low.y), min_real(a.low.z, b.low.z)),
        make3(max_real(a.high.x, b.high.x), max_real(a.high.y, b.high.y),
              max_real(a.high.z, b.high.z)));
}

FUNCTION Aabb aabb_between(vec3 a, vec3 b) {
    return aabb_union(make_aabb(a, a), make_aabb(b, b));
}

FUNCTION Aabb aabb_of_triangle(vec3 a, vec3 b, vec3 c) {
    return aabb_union(aabb_between(a, b), make_aabb(c, c));
}

/* A negative margin may turn the box inside out, which the functions here allow. */
FUNCTION Aabb widened(Aabb box, real margin) {
    vec3 all_round = make3(margin, margin, margin);
    return make_aabb(minus(box.low, all_round), plus(box.high, all_round));
}

FUNCTION mask none_above(vec3 a, vec3 b) {
    return (a.x <= b.x) & (a.y <= b.y) & (a.z <= b.z);
}

FUNCTION mask aabbs_overlap(Aabb a, Aabb b) {
    return none_above(a.low, b.high) & none_above(b.low, a.high);
}

/* The squared distance, which is 0 inside. */
FUNCTION real squared_from_aabb(Aabb box, vec3 place) {
    vec3 below = minus(box.low, place);
    vec3 above = minus(place, box.high);
    return squared(make3(positive_part(max_real(below.x, above.x)),
                         positive_part(max_real(below.y, above.y)),
                         positive_part(max_real(below.z, above.z))));
}

/* Whether on each axis `a` starts below the end of `b`, at one instant or the other. */
FUNCTION mask ever_below(Aabb a, Aabb b, Aabb a_later, Aabb b_later) {
    return ((a.low.x <= b.high.x) | (a_later.low.x <= b_later.high.x)) &
           ((a.low.y <= b.high.y) | (a_later.low.y <= b_later.high.y)) &
           ((a.low.z <= b.high.z) | (a_later.low.z <= b_later.high.z));
}

/* For AABBs that move linearly between two instants. False if one side of an axis separates them at
 * both, and so throughout. Motion that they share does not make them overlap. */
FUNCTION mask moving_aabbs_may_overlap(Aabb a, Aabb b, Aabb a_later, Aabb b_later) {
    return ever_below(a, b, a_later, b_later) & ever_below(b, a, b_later, a_later);
}

#endif
