/* Boxes along the axes. One that holds NaN meets nothing. */
#ifndef TRICOT_PHYSICS_BOX_H
#define TRICOT_PHYSICS_BOX_H

#include "core/physics/vector.h"

typedef struct {
    vec3 low, high;
} Box;

FUNCTION Box make_box(vec3 low, vec3 high) {
    Box box;
    box.low = low;
    box.high = high;
    return box;
}

FUNCTION Box joined(Box a, Box b) {
    return make_box(
        make3(lesser(a.low.x, b.low.x), lesser(a.low.y, b.low.y), lesser(a.low.z, b.low.z)),
        make3(greater(a.high.x, b.high.x), greater(a.high.y, b.high.y),
              greater(a.high.z, b.high.z)));
}

FUNCTION Box box_round(vec3 a, vec3 b, vec3 c) {
    return joined(joined(make_box(a, a), make_box(b, b)), make_box(c, c));
}

/* A negative margin may turn the box inside out, which the functions here allow. */
FUNCTION Box widened(Box box, real margin) {
    vec3 all_round = make3(margin, margin, margin);
    return make_box(minus(box.low, all_round), plus(box.high, all_round));
}

FUNCTION mask none_above(vec3 a, vec3 b) {
    return (a.x <= b.x) & (a.y <= b.y) & (a.z <= b.z);
}

FUNCTION mask boxes_meet(Box a, Box b) {
    return none_above(a.low, b.high) & none_above(b.low, a.high);
}

/* 0 inside. */
FUNCTION real squared_from_box(Box box, vec3 place) {
    vec3 below = minus(box.low, place);
    vec3 above = minus(place, box.high);
    return squared(make3(positive_part(greater(below.x, above.x)),
                         positive_part(greater(below.y, above.y)),
                         positive_part(greater(below.z, above.z))));
}

/* Whether on each axis `a` starts below the end of `b`, at one instant or the other. */
FUNCTION mask ever_below(Box a, Box b, Box a_later, Box b_later) {
    return ((a.low.x <= b.high.x) | (a_later.low.x <= b_later.high.x)) &
           ((a.low.y <= b.high.y) | (a_later.low.y <= b_later.high.y)) &
           ((a.low.z <= b.high.z) | (a_later.low.z <= b_later.high.z));
}

/* For boxes that move evenly between two instants. Moving together brings them no nearer. */
FUNCTION mask boxes_may_meet(Box a, Box b, Box a_later, Box b_later) {
    return ever_below(a, b, a_later, b_later) & ever_below(b, a, b_later, a_later);
}

#endif
