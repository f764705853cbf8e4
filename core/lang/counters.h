/* Adding to a 64-bit counter with 32-bit atomics. */
#ifndef TRICOT_LANG_COUNTERS_H
#define TRICOT_LANG_COUNTERS_H

#include "core/lang/access.h"

/* Whichever addition wraps the low word carries, so the total does not depend on their order. */
FUNCTION void add_to_counter(Launch launch, uint counter, uint amount) {
    if (amount != 0u) {
        uint before;
        ATOMIC_ADD(counters, counter, amount, before);
        if (before + amount < before) {
            ATOMIC_ADD(counters, counter + 1u, 1u, before);
        }
    }
}

#endif
