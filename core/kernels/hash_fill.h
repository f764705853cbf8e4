/* For each particle: enters it in its bucket, in order of arrival. */
#include "core/kernels/common/access.h"

FUNCTION void hash_fill_kernel(Launch launch, uint item) {
    uint bucket = load_word(bucket_of, item);
    if (world_sleeps() || bucket == NO_INDEX) {
        return;
    }
    store_word(arrivals, load_word(bucket_start, bucket) + load_word(ticket, item), item);
}
