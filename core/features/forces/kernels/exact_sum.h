/* Sums of forces that no order can change.
 *
 * Each term is cut to a whole multiple of 2^-40 N, and added as a 64-bit integer by two atomics.
 * Whichever addition wraps the low word carries. So the sum is the same whatever the threads do. */
#ifndef TRICOT_FORCES_EXACT_SUM_H
#define TRICOT_FORCES_EXACT_SUM_H

#include "core/features/forces/constants.h"
#include "core/lang/access.h"

/* In two's complement. */
typedef struct {
    word low, high;
} FixedPoint;

FUNCTION FixedPoint fixed_point(real value) {
    real size = clamped(magnitude(value) * HIGH_WORD_SCALE, splat(0.0f), splat(2e9f));
    word high = truncated(size);
    word low = truncated((size - real_of(high)) * 2147483648.0f) << 1u;
    FixedPoint fixed;
    fixed.low = choose_word(value < 0.0f, 0u - low, low);
    fixed.high = choose_word(value < 0.0f, ~high + bits_if(low == 0u, 1u), high);
    return fixed;
}

/* The body of a function that adds a vector to the SUM_WORDS of a buffer from `first` on. */
#define sum_exactly_where(which, buffer, first, vector)                                            \
    vec3 terms = vector;                                                                           \
    LOOP for (uint part = 0u; part < SUM_WORDS && any_lane(which); part += 2u) {                   \
        FixedPoint term = fixed_point(terms.x);                                                    \
        word before = splat_word(0u);                                                              \
        add_where(which, buffer, (first) + part, term.low, before);                                \
        word high = term.high + bits_if(before + term.low < before, 1u);                           \
        add_where((which) & (high != 0u), buffer, (first) + part + 1u, high, before);              \
        terms = make3(terms.y, terms.z, terms.x);                                                  \
    }

/* The mean force over the step that changes a free particle's displacement by this much. */
FUNCTION vec3 force_of(Launch launch, vec3 change, real inverse_mass) {
    real mass = choose(inverse_mass > 0.0f, reciprocal(inverse_mass + TINY), splat(0.0f));
    return scaled(change, mass * setting(SETTING_FORCE_SCALE));
}

#endif
