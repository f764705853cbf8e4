/* For each entry of the spatial hash: searches the 27 cells round its particle, and lists those
 * that it may touch in this step. Entries that lie together search the same cells. */
#include "core/features/particle_contact/kernels/neighbour_list.h"

/* Both searches return how many neighbours have been found so far. */
FUNCTION uint search_entries(Launch launch, Seeker own, real widest, uint start, uint end,
                             uint so_far) {
    uint found = so_far;
    LOOP for (uint entry = start; entry < end; entry++) {
        HashPoint theirs = member_point(launch, entry);
        if (within_reach(own, theirs, widest)) {
            uint other = load_word(members, entry);
            if (in_level(launch, other, own.level) & is_neighbour(launch, own, other, theirs)) {
                list_neighbour(launch, own.slot, found, other);
                found++;
            }
        }
    }
    return found;
}

/* A run that passes the end of the table goes on from its start. */
FUNCTION uint search_cells(Launch launch, Seeker own, uint so_far) {
    uint found = so_far;
    real widest = widest_in_level(launch, own.level);
    uint bucket = load_word(bucket_of, own.slot);
    uint buckets = bucket_mask(launch) + 1u;
    LOOP for (uint row = 0u; row < 9u; row++) {
        uint first = (bucket + run_offset(launch, row)) & bucket_mask(launch);
        uint left = 3u;
        LOOP while (left > 0u) {
            uint run = choose_word(first + left > buckets, buckets - first, left);
            found = search_entries(launch, own, widest, load_word(bucket_start, first),
                                   load_word(bucket_start, first + run), found);
            left -= run;
            first = 0u;
        }
    }
    return found;
}

FUNCTION void find_neighbours_kernel(Launch launch, uint item) {
    if (item < filed_entries(launch)) {
        Seeker own = seeker_at(launch, load_word(members, item), member_point(launch, item));
        end_list(launch, own.slot, search_cells(launch, own, load_word(neighbour_count, own.slot)));
    }
}
