/* As list_pulls, but each row of a transpose is stored whole, and corner a is summed from rows. */
#ifndef TRICOT_MEMBRANE_WIDE_LIST_PULLS_H
#define TRICOT_MEMBRANE_WIDE_LIST_PULLS_H

#include "core/features/membrane/kernels/faces.h"
#include "cpu_ref/wide/corners.h"

FUNCTION void write_pulls(Launch launch, uint item, CornerPair first, CornerPair second) {
    real4 *block = &fetch(pulls, PULL_PLACE(item, 0u));
    real b[4];
    real c[4];
    real d[4];
    to_rows(plus(first.b, second.b), b);
    to_rows(first.c, c);
    to_rows(second.c, d);
    _Pragma("GCC unroll 4") for (uint i = 0; i < 4; i++) {
        *(loose_real *)&block[PULL_PLACE(i, 0u)] = (0.0f - b[i]) - (c[i] + d[i]);
        *(loose_real *)&block[PULL_PLACE(i, 1u)] = b[i];
        *(loose_real *)&block[PULL_PLACE(i, 2u)] = c[i];
        *(loose_real *)&block[PULL_PLACE(i, 3u)] = d[i];
    }
}

#endif
