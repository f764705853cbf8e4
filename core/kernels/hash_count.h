/* For each particle: finds its bucket and takes a place in it, in whatever order threads arrive. */
#include "core/kernels/common/hash.h"

FUNCTION void hash_count_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    uint bucket = NO_INDEX;
    if (cloth_value(cloth_of(item), CLOTH_CONTACT_RADIUS) > 0.0f && load(radius, item) >= 0.0f) {
        vec3 cell = scaled(xyz(mid_step_point(launch, item)), setting(SETTING_CELL_SCALE));
        bucket = shifted_bucket(launch, 0u, floored(cell.x), floored(cell.y), floored(cell.z));
        uint place;
        ATOMIC_ADD(bucket_size, bucket, 1u, place);
        store_word(ticket, item, place);
    }
    store_word(bucket_of, item, bucket);
}
