/* Vectors at the four corners of two triangles that share the edge from a to b. */
#ifndef TRICOT_LANG_SPOKES_H
#define TRICOT_LANG_SPOKES_H

#include "core/lang/vector.h"

typedef struct {
    vec3 a, b, c, d;
} CornerVectors;

/* The differences from corner a to the others. */
typedef struct {
    vec3 b, c, d;
} Spokes;

FUNCTION Spokes spokes_of(vec3 a, vec3 b, vec3 c, vec3 d) {
    Spokes to;
    to.b = minus(b, a);
    to.c = minus(c, a);
    to.d = minus(d, a);
    return to;
}

FUNCTION Spokes plus_spokes(Spokes one, Spokes other) {
    Spokes sums;
    sums.b = plus(one.b, other.b);
    sums.c = plus(one.c, other.c);
    sums.d = plus(one.d, other.d);
    return sums;
}

#define gather_spokes(buffer, at)                                                                  \
    spokes_of(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c),           \
              gather3(buffer, (at).d))

#endif
