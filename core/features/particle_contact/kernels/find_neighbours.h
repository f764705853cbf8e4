/* For each particle: searches the 27 cells round it, and lists those that it may touch in this
 * step. */
#include "core/features/particle_contact/kernels/close_lists.h"
#include "core/lang/counters.h"

/* Returns 1 if it lists the other particle. */
FUNCTION uint consider(Launch launch, uint item, uint other, uint found) {
    uint listed = 0u;
    RestDistances rest = rest_distances(launch, cloth_of(item), item, other);
    if (beyond_weave(launch, cloth_of(item), rest) && shares_level(launch, cloth_of(item), other)) {
        if (may_meet(launch, cloth_of(item), item, other, rest)) {
            list_neighbour(launch, item, found, other);
            listed = 1u;
        }
    }
    return listed;
}

/* Both searches return how many neighbours have been found so far. */
FUNCTION uint search_entries(Launch launch, uint item, SearchPoint own, uint start, uint end,
                             uint so_far) {
    uint found = so_far;
    LOOP for (uint entry = start; entry < end; entry++) {
        if (within_search(own, as_search_point(load4(member_points, entry)))) {
            uint other = load_word(members, entry);
            found += consider(launch, item, other, found);
        }
    }
    return found;
}

/* A run that passes the end of the table goes on from its start. */
FUNCTION uint search_cells(Launch launch, uint item, SearchPoint own, uint bucket, uint so_far) {
    uint found = so_far;
    uint buckets = bucket_mask(launch) + 1u;
    LOOP for (uint row = 0u; row < 9u; row++) {
        uint first = first_of_run(launch, bucket, row);
        uint left = 3u;
        LOOP while (left > 0u) {
            uint run = choose_word(first + left > buckets, buckets - first, left);
            found = search_entries(launch, item, own, load_word(bucket_start, first),
                                   load_word(bucket_start, first + run), found);
            left -= run;
            first = 0u;
        }
    }
    return found;
}

FUNCTION void find_neighbours_kernel(Launch launch, uint item) {
    uint bucket = load_word(bucket_of, item);
    uint found = found_before(launch, item);
    if (bucket != NO_INDEX) {
        found = search_cells(launch, item, mid_step_point(launch, item), bucket, found);
    }
    add_to_counter(launch, COUNTER_DROPPED, close_lists(launch, item, found));
}
