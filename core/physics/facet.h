/* A triangle as an obstacle: its nearest point to a place, and which side that place is on. */
#ifndef TRICOT_PHYSICS_FACET_H
#define TRICOT_PHYSICS_FACET_H

#include "core/physics/pair.h"

typedef struct {
    vec3 a, b, c;
} Facet;

FUNCTION Facet make_facet(vec3 a, vec3 b, vec3 c) {
    Facet facet;
    facet.a = a;
    facet.b = b;
    facet.c = c;
    return facet;
}

FUNCTION Facet facet_moved(Facet facet, Facet motion, real time) {
    return make_facet(plus_scaled(facet.a, motion.a, time), plus_scaled(facet.b, motion.b, time),
                      plus_scaled(facet.c, motion.c, time));
}

FUNCTION Facet facet_from(vec3 place, Facet facet) {
    return make_facet(minus(facet.a, place), minus(facet.b, place), minus(facet.c, place));
}

FUNCTION vec3 on_facet(Facet facet, vec3 weights) {
    return plus_scaled(plus_scaled(scaled(facet.a, weights.x), facet.b, weights.y), facet.c,
                       weights.z);
}

/* The corners' weights in the point that is nearest to `place`. */
FUNCTION vec3 facet_weights(Facet facet, vec3 place) {
    vec4 weights = nearest_weights(figure_of(place, facet.a, facet.b, facet.c), no_lanes());
    return make3(0.0f - weights.y, 0.0f - weights.z, 0.0f - weights.w);
}

/* Zero for a sliver, whose normal would be rounding noise. */
FUNCTION vec3 facet_normal(Facet facet) {
    vec3 first = minus(facet.b, facet.a);
    vec3 second = minus(facet.c, facet.a);
    vec3 doubled = crossed(first, second);
    mask sound = squared(doubled) > 1e-10f * squared(first) * squared(second);
    return choose3(sound, scaled(doubled, inverse_length(doubled)), zero3());
}

/* Facets that meet at the nearest edge or vertex are equally near, yet may disagree on the side.
 * The one that faces the place most squarely is right, so it gets the lowest score. */
FUNCTION real facet_score(vec3 span, real height) {
    return squared(span) - 0.01f * height * height;
}

/* No facet in a box scores below this part of the box's squared distance. */
#define LEAST_SCORE 0.98f

#endif
