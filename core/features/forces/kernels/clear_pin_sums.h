/* For each cloth: clears the sum of the force on its pins. */
#include "core/features/forces/constants.h"
#include "core/lang/access.h"

FUNCTION void clear_pin_sums_kernel(Launch launch, uint item) {
    LOOP for (uint part = 0u; part < SUM_WORDS; part++) {
        store_word(pin_sums, SUM_WORDS * item + part, 0u);
    }
}
