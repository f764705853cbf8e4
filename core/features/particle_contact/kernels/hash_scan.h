/* One item: the prefix sum of the chunks' sizes, which gives where each chunk starts. */
#include "core/lang/access.h"

FUNCTION void hash_scan_kernel(Launch launch, uint item) {
    uint start = 0u;
    LOOP for (uint chunk = item; chunk < ARGUMENT_CHUNKS; chunk++) {
        store_word(chunk_start, chunk, start);
        start += load_word(chunk_size, chunk);
    }
}
