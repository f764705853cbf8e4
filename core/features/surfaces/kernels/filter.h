/* Which cloths meet (docs/contact.md, Masks). */
#ifndef TRICOT_SURFACES_FILTER_H
#define TRICOT_SURFACES_FILTER_H

#include "core/lang/access.h"

FUNCTION mask picks_out(Launch launch, word cloth, word other) {
    return (truncated(gather_cloth_value(cloth, CLOTH_MASK)) &
            truncated(gather_cloth_value(other, CLOTH_CATEGORY))) != 0u;
}

/* A cloth always meets itself, and never one of another group. */
FUNCTION mask cloths_meet(Launch launch, word own, word other) {
    mask meet = own == other;
    if (any_lane(own != other)) {
        meet = meet |
               ((gather_cloth_value(own, CLOTH_GROUP) == gather_cloth_value(other, CLOTH_GROUP)) &
                picks_out(launch, own, other) & picks_out(launch, other, own));
    }
    return meet;
}

#endif
