/* One item: empties what `wake` and `sleep` gather over all cloths. */
#include "core/lang/access.h"

FUNCTION void clear_sleep_kernel(Launch launch, uint item) {
    store_word(awake, item, 0u);
    store_word(counters, COUNTER_RESTING, 0u);
}
