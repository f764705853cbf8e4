/* One item: adds the fresh tears to the total, now that they have cut what they cut. */
#include "core/kernels/common/access.h"

FUNCTION void count_tears_kernel(Launch launch, uint item) {
    uint fresh = load_word(tear_counts, item + TEARS_FRESH);
    store_word(tear_counts, TEARS_TOTAL, load_word(tear_counts, TEARS_TOTAL) + fresh);
    store_word(tear_counts, TEARS_FRESH, 0u);
}
