/* For each node of one level of the prefix sum: finds where each of its children starts. The root's
 * start is never written, and so is 0. */
#include "core/lang/access.h"

FUNCTION void hash_scan_kernel(Launch launch, uint item) {
    uint start = load_word(chunk_start, item);
    LOOP for (uint i = 0u; i < ARGUMENT_BRANCHES; i++) {
        store_word(chunk_start, item * ARGUMENT_BRANCHES + i, start);
        start += load_word(chunk_size, item * ARGUMENT_BRANCHES + i);
    }
}
