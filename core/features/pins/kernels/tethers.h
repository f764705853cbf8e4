/* Tethers, or long-range attachments: each keeps a particle within a length of a rigid pin's
 * anchor. A rigid pin holds its own particle by a tether of no length.
 *
 * A particle's tethers have the ranks 1 (its nearest pin) and 2. `predict` applies them from
 * tether_count down to 1, so that the nearest pin is the one that holds exactly. */
#ifndef TRICOT_PINS_TETHERS_H
#define TRICOT_PINS_TETHERS_H

#include "core/constraints/kernels/distance.h"
#include "core/lang/access.h"

#define FAR_TETHER 2u

/* The fraction of its offset from the anchor that a particle must give up, to be within `longest`
 * of it. */
FUNCTION real tether_pull(LinkLength offset, real longest) {
    return positive_part(link_excess(offset.inverse, longest));
}

FUNCTION uint tether_count(Launch launch, uint cloth) {
    return (uint)cloth_value(cloth, CLOTH_TETHERS);
}

FUNCTION vec3 tether_anchor(Launch launch, uint rank, uint item) {
    word pin = rank == FAR_TETHER ? load_word(far_pin, item) : load_word(near_pin, item);
    return gather_few3(anchor, pin);
}

FUNCTION real tether_length(Launch launch, uint rank, uint item) {
    return rank == FAR_TETHER ? load(far_length, item) : load(near_length, item);
}

#endif
