/* One item: empties the count that count_trouble adds to. */
#include "core/lang/access.h"

FUNCTION void clear_tangled_kernel(Launch launch, uint item) {
    store_word(counters, COUNTER_TANGLED + item, 0u);
}
