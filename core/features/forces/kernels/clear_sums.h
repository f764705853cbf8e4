/* For each word of the colliders' sums: clears it. */
#include "core/lang/access.h"

FUNCTION void clear_sums_kernel(Launch launch, uint item) {
    store_word(force_sums, item, 0u);
}
