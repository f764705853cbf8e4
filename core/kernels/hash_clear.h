/* For each bucket: empties it. */
#include "core/kernels/common/access.h"

FUNCTION void hash_clear_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    store_word(bucket_size, item, splat_word(0u));
}
