/* For each particle: lists those that it may touch in this step. The argument is the number of
 * slots.
 *
 * The list is sorted by index and keeps the lowest when it overflows, so it does not depend on the
 * size of the hash, nor therefore on the other cloths in the world. */
#include "core/kernels/common/count.h"
#include "core/kernels/common/hash.h"
#include "core/physics/contact.h"

/* In squared collision distances: pairs that pass this near are listed, and counted as touching. */
#define LISTED_APPROACH 2.0f
#define TOUCHING_APPROACH 1.1f

typedef struct {
    uint found;
    uint touching;
} Search;

/* Inserts into a list that has had `found` insertions. */
FUNCTION void list_neighbour(Launch launch, uint item, uint found, uint other) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint rank = choose_word(found < capacity, found, capacity);
    LOOP for (; rank > 0u; rank--) {
        uint above = load_word(neighbours, (rank - 1u) * LAUNCH_ARGUMENT + item);
        if (above < other) {
            break;
        }
        if (rank < capacity) {
            store_word(neighbours, rank * LAUNCH_ARGUMENT + item, above);
        }
    }
    if (rank < capacity) {
        store_word(neighbours, rank * LAUNCH_ARGUMENT + item, other);
    }
}

/* A particle is its own weave neighbour. */
FUNCTION mask woven_together(Launch launch, uint item, uint other) {
    uint cloth = cloth_of(item);
    real at_rest = squared(minus(load3(rest_position, other), load3(rest_position, item)));
    return (cloth_of(other) == cloth) & (at_rest < cloth_value(cloth, CLOTH_WEAVE));
}

FUNCTION Search search_entries(Launch launch, uint item, vec4 own, uint start, uint end,
                               Search so_far) {
    Search search = so_far;
    LOOP for (uint entry = start; entry < end; entry++) {
        vec4 theirs = load4(member_points, entry);
        vec3 span = minus(xyz(theirs), xyz(own));
        real apart_squared = (own.w + theirs.w) * (own.w + theirs.w);
        if (squared(span) < apart_squared * (SEARCH_REACH * SEARCH_REACH)) {
            uint other = load_word(members, entry);
            if (!woven_together(launch, item, other)) {
                vec3 travel =
                    minus(half_step_travel(launch, other), half_step_travel(launch, item));
                real closest = closest_approach(span, travel);
                if (closest < apart_squared * LISTED_APPROACH) {
                    list_neighbour(launch, item, search.found, other);
                    search.found++;
                    search.touching += (uint)(closest < apart_squared * TOUCHING_APPROACH);
                }
            }
        }
    }
    return search;
}

/* The 27 cells round a particle are nine runs of three buckets. A run that passes the end of the
 * table goes on from its start. */
FUNCTION Search search_cells(Launch launch, uint item, vec4 own, uint bucket, Search so_far) {
    Search search = so_far;
    uint buckets = bucket_mask(launch) + 1u;
    LOOP for (uint row = 0u; row < 9u; row++) {
        uint first = shifted_bucket(launch, bucket, 0u - 1u, row % 3u - 1u, row / 3u - 1u);
        uint left = 3u;
        LOOP while (left > 0u) {
            uint run = choose_word(first + left > buckets, buckets - first, left);
            search = search_entries(launch, item, own, load_word(bucket_start, first),
                                    load_word(bucket_start, first + run), search);
            left -= run;
            first = 0u;
        }
    }
    return search;
}

FUNCTION void find_neighbours_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    uint cloth = cloth_of(item);
    uint bucket = load_word(bucket_of, item);
    vec4 own = extended(mid_step_position(launch, item), cloth_value(cloth, CLOTH_CONTACT_RADIUS));
    Search search;
    search.found = 0u;
    search.touching = 0u;
    if (bucket != NO_INDEX) {
        search = search_cells(launch, item, own, bucket, search);
    }
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint kept = choose_word(search.found < capacity, search.found, capacity);
    add_to_counter(launch, COUNTER_DROPPED, search.found - kept);
    store_word(neighbour_count, item, kept);

    /* All of a particle's contacts are solved at once, so each gets only a part of it. */
    real weight = reciprocal(greater(real_of(search.touching), 1.0f));
    vec4 at_rest = load4(rest_position, item);
    store4(contact_traits, item, make4(at_rest.w, own.w, weight, real_of(cloth)));
}
