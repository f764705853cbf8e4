/* One item: where each chunk of buckets starts. The argument is the number of chunks. */
#include "core/kernels/common/access.h"

FUNCTION void hash_scan_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    uint start = 0u;
    LOOP for (uint chunk = item; chunk < LAUNCH_ARGUMENT; chunk++) {
        store_word(chunk_start, chunk, start);
        start += load_word(chunk_size, chunk);
    }
}
