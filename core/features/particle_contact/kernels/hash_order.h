/* For each particle: enters it in its bucket again, in order of slot, which no timing can
 * change. */
#include "core/features/particle_contact/kernels/hash.h"

FUNCTION void hash_order_kernel(Launch launch, uint item) {
    uint bucket = load_word(bucket_of, item);
    if (bucket == NO_INDEX) {
        return;
    }
    uint start = load_word(bucket_start, bucket);
    uint end = load_word(bucket_start, bucket + 1u);
    uint place = start;
    LOOP for (uint entry = start; entry < end; entry++) {
        place += (uint)(load_word(arrivals, entry) < item);
    }
    store_word(members, place, item);
    store4(member_points, place, pack_hash_point(hash_point_of(launch, item)));
}
