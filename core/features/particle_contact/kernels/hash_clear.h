/* For each bucket: empties it. */
#include "core/lang/access.h"

FUNCTION void hash_clear_kernel(Launch launch, uint item) {
    store_word(bucket_size, item, splat_word(0u));
}
