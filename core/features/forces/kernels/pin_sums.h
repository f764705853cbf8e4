/* Adding to the force on a cloth's pins. Only a pass that writes `pin_sums` may include it. */
#ifndef TRICOT_FORCES_PIN_SUMS_H
#define TRICOT_FORCES_PIN_SUMS_H

#include "core/features/forces/kernels/exact_sum.h"

FUNCTION void sum_on_pins(Launch launch, word cloth, vec3 force, mask which) {
    sum_exactly_where(which, pin_sums, cloth * SUM_WORDS, force)
}

#endif
