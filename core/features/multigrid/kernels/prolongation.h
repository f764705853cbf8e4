/* Prolongation: interpolating a coarser level's corrections (docs/coarse-levels.md). The method
 * follows Mueller, "Hierarchical Position Based Dynamics" (2008). */
#ifndef TRICOT_MULTIGRID_PROLONGATION_H
#define TRICOT_MULTIGRID_PROLONGATION_H

#include "core/lang/access.h"

/* A first weight of 0 marks an item that takes no correction, and the caller must then ignore the
 * result. On a grid the lanes' parents mostly lie side by side, hence gather_run3. */
FUNCTION vec3 interpolated_shift(Launch launch, Corners parents, vec4 weights) {
    vec3 shift = scaled(gather_run3(node_shift, parents.a), weights.x);
    shift = plus_scaled(shift, gather_run3(node_shift, parents.b), weights.y);
    shift = plus_scaled(shift, gather_run3(node_shift, parents.c), weights.z);
    return plus_scaled(shift, gather_run3(node_shift, parents.d), weights.w);
}

#endif
