/* How a particle or a node takes its part of a coarser level's corrections. */
#ifndef TRICOT_KERNELS_INHERIT_H
#define TRICOT_KERNELS_INHERIT_H

#include "core/kernels/common/access.h"

/* On a grid the lanes' parents mostly lie side by side, which a vector prelude can use. */
#ifndef gather_run3
#define gather_run3(buffer, index) gather3(buffer, index)
#endif

/* It means nothing unless the first weight is positive. */
FUNCTION vec3 inherited_shift(Launch launch, Corners parents, vec4 weights) {
    vec3 shift = scaled(gather_run3(node_shift, parents.a), weights.x);
    shift = plus_scaled(shift, gather_run3(node_shift, parents.b), weights.y);
    shift = plus_scaled(shift, gather_run3(node_shift, parents.c), weights.z);
    return plus_scaled(shift, gather_run3(node_shift, parents.d), weights.w);
}

#endif
