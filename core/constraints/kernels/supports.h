/* Which constraints go when triangles tear. The generated tear_NAMEs passes switch those off by
 * making all their corners the first, which leaves them no gradient. */
#ifndef TRICOT_CONSTRAINTS_SUPPORTS_H
#define TRICOT_CONSTRAINTS_SUPPORTS_H

#include "core/lang/access.h"

#define nothing_tore() (fetch(tear_counts, TEARS_FRESH) == 0u)

/* `at` is two pairs of supporting triangles. The constraint goes once both of either pair are
 * torn. */
FUNCTION mask lost_support(Launch launch, Corners at) {
    return ((load_word(torn, at.a) & load_word(torn, at.b)) |
            (load_word(torn, at.c) & load_word(torn, at.d))) != 0u;
}

#endif
