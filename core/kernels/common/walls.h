/* Cutting short the motions of a pair that may cross. */
#ifndef TRICOT_KERNELS_WALLS_H
#define TRICOT_KERNELS_WALLS_H

#include "core/kernels/common/pairs.h"

FUNCTION void cut_to(Launch launch, word slot, real part, mask which) {
    word amount = WHOLE_CUT - floored(fraction_of(part) * (float)WHOLE_CUT);
    raise_where(which & (part < 1.0f), cut, slot, amount);
}

FUNCTION real rise_of(Launch launch, word slot, vec3 axis) {
    return inner(axis, minus(gather3(heading, slot), gather3(outset, slot)));
}

FUNCTION void wall_off(Launch launch, Pair pair, vec3 axis, Figure from, real least, mask which) {
    vec4 rises = make4(rise_of(launch, pair.at.a, axis), rise_of(launch, pair.at.b, axis),
                       rise_of(launch, pair.at.c, axis), rise_of(launch, pair.at.d, axis));
    vec4 parts = parts_behind_wall(heights_along(axis, from), rises, pair.edges, least);
    cut_to(launch, pair.at.a, parts.x, which);
    cut_to(launch, pair.at.b, parts.y, which);
    cut_to(launch, pair.at.c, parts.z, which);
    cut_to(launch, pair.at.d, parts.w, which);
}

#endif
