/* How a particle or a node takes its part of a coarser level's corrections. */
#ifndef TRICOT_KERNELS_INHERIT_H
#define TRICOT_KERNELS_INHERIT_H

#include "core/kernels/common/access.h"

/* It means nothing unless the first weight is positive. */
FUNCTION vec3 inherited_shift(Launch launch, Corners parents, vec4 weights) {
    vec3 shift = scaled(gather3(node_shift, parents.a), weights.x);
    shift = plus_scaled(shift, gather3(node_shift, parents.b), weights.y);
    shift = plus_scaled(shift, gather3(node_shift, parents.c), weights.z);
    return plus_scaled(shift, gather3(node_shift, parents.d), weights.w);
}

#endif
