/* For each chunk of buckets: finishes the prefix sum. A bucket ends where the next starts. */
#include "core/features/particle_contact/kernels/hash.h"

FUNCTION void hash_spread_kernel(Launch launch, uint item) {
    uint end = load_word(chunk_start, ARGUMENT_CHUNKS + item);
    LOOP for (uint i = 0u; i < CHUNK_BUCKETS; i++) {
        uint bucket = item * CHUNK_BUCKETS + i;
        end += load_word(bucket_size, bucket);
        store_word(bucket_start, bucket + 1u, end);
    }
}
