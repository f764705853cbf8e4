/* One item: publishes the number of torn triangles, and clears the counts for the next step. */
#include "core/lang/access.h"

FUNCTION void count_tears_kernel(Launch launch, uint item) {
    store_word(tear_counts, TEARS_TOTAL, load_word(tear_counts, item + TEARS_SEEN));
    store_word(tear_counts, TEARS_SEEN, 0u);
    store_word(tear_counts, TEARS_FRESH, 0u);
}
