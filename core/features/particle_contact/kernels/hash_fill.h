/* For each particle: enters it in its bucket, in order of arrival. */
#include "core/lang/access.h"

FUNCTION void hash_fill_kernel(Launch launch, uint item) {
    uint bucket = load_word(bucket_of, item);
    if (bucket == NO_INDEX) {
        return;
    }
    store_word(arrivals, load_word(bucket_start, bucket) + load_word(ticket, item), item);
}
