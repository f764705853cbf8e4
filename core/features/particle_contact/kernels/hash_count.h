/* For each particle: empties its list of neighbours, finds its bucket, and takes a ticket there in
 * whatever order threads arrive. */
#include "core/features/particle_contact/kernels/hash.h"

FUNCTION void widen_level(Launch launch, uint side, uint cell) {
    ATOMIC_MAX(level_cells, side, cell);
    ATOMIC_MAX(level_cells, side + 3u, ~cell);
}

FUNCTION void hash_count_kernel(Launch launch, uint item) {
    uint bucket = NO_INDEX;
    if (load(radius, item) >= 0.0f) {
        vec3 centre = mid_step_place(launch, item);
        uint level = level_of(launch, cloth_value(cloth_of(item), CLOTH_CONTACT_RADIUS));
        uint x = cell_of(centre.x, level_cell_scale(level));
        uint y = cell_of(centre.y, level_cell_scale(level));
        uint z = cell_of(centre.z, level_cell_scale(level));
        bucket = shifted_bucket(launch, home_bucket(launch, cloth_of(item)), x, y, z);
        if (has_levels(launch)) {
            widen_level(launch, 6u * level, x);
            widen_level(launch, 6u * level + 1u, y);
            widen_level(launch, 6u * level + 2u, z);
        }
        uint place;
        ATOMIC_ADD(bucket_size, bucket, 1u, place);
        store_word(ticket, item, place);
    }
    store_word(bucket_of, item, bucket);
    store_word(neighbour_count, item, 0u);
}
