/* For each node of one level of the prefix sum: adds up its children's particles. */
#include "core/lang/access.h"

FUNCTION void hash_gather_kernel(Launch launch, uint item) {
    uint total = 0u;
    LOOP for (uint i = 0u; i < ARGUMENT_BRANCHES; i++) {
        total += load_word(chunk_size, item * ARGUMENT_BRANCHES + i);
    }
    store_word(chunk_size, item, total);
}
