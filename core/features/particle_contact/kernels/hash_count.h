/* For each particle: finds its bucket, and takes a ticket there in whatever order threads
 * arrive. */
#include "core/features/particle_contact/kernels/hash.h"

FUNCTION void hash_count_kernel(Launch launch, uint item) {
    uint bucket = NO_INDEX;
    if (load(radius, item) >= 0.0f) {
        vec3 cell = scaled(mid_step_place(launch, item), setting(SETTING_CELL_SCALE));
        bucket = shifted_bucket(launch, 0u, floored(cell.x), floored(cell.y), floored(cell.z));
        uint place;
        ATOMIC_ADD(bucket_size, bucket, 1u, place);
        store_word(ticket, item, place);
    }
    store_word(bucket_of, item, bucket);
}
