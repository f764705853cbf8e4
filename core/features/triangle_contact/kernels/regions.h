/* Disjoint sets of particles that many threads join at once.
 *
 * Each particle points to a higher slot, or to none if it is its set's root. An atomic maximum
 * links two roots; if another thread got there first, the link that it displaced is joined in turn
 * (Komura 2015). The links depend on the threads' timing, but the sets do not. */
#ifndef TRICOT_TRIANGLE_CONTACT_REGIONS_H
#define TRICOT_TRIANGLE_CONTACT_REGIONS_H

#include "core/lang/access.h"

/* A root above every slot: the set that the last round of CCD clamps. */
#define TROUBLE 0x7fffffffu

FUNCTION word parent_of(Launch launch, word slot) {
    mask inside = slot != TROUBLE;
    word parent = gather_word(regions, choose_word(inside, slot, splat_word(0u)));
    return choose_word(inside & (parent > slot), parent, slot);
}

FUNCTION word region_of(Launch launch, word slot) {
    word at = slot;
    LOOP for (word up = parent_of(launch, at); any_lane(up != at); up = parent_of(launch, at)) {
        at = up;
    }
    return at;
}

#endif
