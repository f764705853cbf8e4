/* For each chunk of buckets: where each ends, which is where the next starts. Bucket 0 starts at 0.
 */
#include "core/kernels/common/access.h"

FUNCTION void hash_spread_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    uint end = load_word(chunk_start, item);
    LOOP for (uint i = 0u; i < CHUNK_BUCKETS; i++) {
        uint bucket = item * CHUNK_BUCKETS + i;
        end += load_word(bucket_size, bucket);
        store_word(bucket_start, bucket + 1u, end);
    }
}
