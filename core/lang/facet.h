/* A triangle by its corners' positions: barycentric coordinates, the nearest point and the
 * normal. */
#ifndef TRICOT_LANG_FACET_H
#define TRICOT_LANG_FACET_H

#include "core/lang/stencil.h"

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

FUNCTION vec3 at_barycentric(Facet facet, vec3 weights) {
    return plus_scaled(plus_scaled(scaled(facet.a, weights.x), facet.b, weights.y), facet.c,
                       weights.z);
}

/* The barycentric coordinates of the triangle's nearest point to `place`. */
FUNCTION vec3 nearest_barycentric(Facet facet, vec3 place) {
    vec4 weights = nearest_weights(stencil_of(place, facet.a, facet.b, facet.c), no_lanes());
    return make3(0.0f - weights.y, 0.0f - weights.z, 0.0f - weights.w);
}

/* Zero for a sliver, whose normal would be rounding noise. */
FUNCTION vec3 facet_normal(Facet facet) {
    vec3 first = minus(facet.b, facet.a);
    vec3 second = minus(facet.c, facet.a);
    vec3 doubled = cross3(first, second);
    mask sound = squared(doubled) > 1e-10f * squared(first) * squared(second);
    return choose3(sound, scaled(doubled, inverse_length(doubled)), zero3());
}

#endif
