/* Joining the sets of regions.h. Only a pass that writes `regions` may include it. */
#ifndef TRICOT_TRIANGLE_CONTACT_JOIN_H
#define TRICOT_TRIANGLE_CONTACT_JOIN_H

#include "core/features/triangle_contact/kernels/regions.h"

/* Each turn takes the lower of the two one step up, which also shortens its path for the next. */
FUNCTION void join_regions(Launch launch, word first, word second, mask asked) {
    word a = first;
    word b = second;
    mask open = asked;
    LOOP while (any_lane(open & (a != b))) {
        word low = choose_word(a < b, a, b);
        b = choose_word(a < b, b, a);
        open = open & (low != b);
        a = low;
        swap_up_where(open, regions, low, b, a);
        open = open & (a > low);
    }
}

#endif
