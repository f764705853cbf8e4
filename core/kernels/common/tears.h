/* Switching a constraint off: its corners all become its first, so that it has no gradient. */
#ifndef TRICOT_KERNELS_TEARS_H
#define TRICOT_KERNELS_TEARS_H

#include "core/kernels/common/access.h"

#define nothing_tore() (fetch(tear_counts, TEARS_FRESH) == 0u)

/* A constraint rests on two pairs of triangles, and goes with either pair. The argument is where
 * its kind starts in `footings`. */
#define lost_footing(item) pair_is_torn(launch, load_corners(footings, (item) + LAUNCH_ARGUMENT))

FUNCTION mask pair_is_torn(Launch launch, Corners at) {
    return ((load_word(torn, at.a) & load_word(torn, at.b)) |
            (load_word(torn, at.c) & load_word(torn, at.d))) != 0u;
}

#endif
