/* For each chunk of buckets: counts its particles. */
#include "core/features/particle_contact/kernels/hash.h"

FUNCTION void hash_sum_kernel(Launch launch, uint item) {
    uint total = 0u;
    uint fullest = 0u;
    LOOP for (uint i = 0u; i < CHUNK_BUCKETS; i++) {
        uint size = load_word(bucket_size, item * CHUNK_BUCKETS + i);
        total += size;
        fullest = choose_word(size > fullest, size, fullest);
    }
    store_word(chunk_size, ARGUMENT_CHUNKS + item, total);
    ATOMIC_MAX(counters, COUNTER_PEAK_OCCUPANCY, fullest);
}
