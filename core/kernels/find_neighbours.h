/* For each particle: lists those that it may touch in this step. The argument is the number of
 * slots.
 *
 * The list is sorted by index and keeps the lowest when it overflows, so it does not depend on the
 * size of the hash, nor therefore on the other cloths in the world. */
#include "core/kernels/common/count.h"
#include "core/kernels/common/hash.h"
#include "core/physics/contact.h"

/* In squared collision distances: pairs that pass this near are listed. */
#define LISTED_APPROACH 2.0f
/* Likewise: a particle that goes this far in half a step is fast. */
#define FAST_TRAVEL 0.0625f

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

FUNCTION mask share_a_triangle(Launch launch, uint item, uint other) {
    uint matches = 0u;
    uint end = load_word(fan_start, item + 1u);
    LOOP for (uint entry = load_word(fan_start, item); entry < end; entry++) {
        Corners at = load_corners(triangle_corners, load_word(fan, entry));
        matches += (uint)(at.a == other) + (uint)(at.b == other) + (uint)(at.c == other);
    }
    return matches != 0u;
}

/* Weave neighbours never meet, nor do particles that are sewn together. Fast cloth that strikes
 * something pleats up within the step, which no velocity foretells, so there the next ring of the
 * weave may meet too. */
FUNCTION mask may_meet(Launch launch, uint item, uint other, vec3 span, real apart_squared) {
    uint cloth = cloth_of(item);
    real weave = choose(cloth_of(other) == cloth, cloth_value(cloth, CLOTH_WEAVE), 0.0f);
    real at_rest = squared(minus(load3(rest_position, other), load3(rest_position, item)));
    mask meets = at_rest >= weave;
    if (!meets && at_rest >= cloth_value(cloth, CLOTH_LAYER)) {
        meets = !share_a_triangle(launch, item, other);
    }
    if (has_flag(LAUNCH_SEWN)) {
        meets = meets & (load_word(knot, other) != load_word(knot, item));
    }
    if (meets) {
        vec3 own = half_step_travel(launch, item);
        vec3 theirs = half_step_travel(launch, other);
        mask fast = greater(squared(own), squared(theirs)) > apart_squared * FAST_TRAVEL;
        meets = (closest_approach(span, minus(theirs, own)) < apart_squared * LISTED_APPROACH) |
                (fast & (at_rest < 2.0f * weave));
    }
    return meets;
}

/* Both searches return how many neighbours have been found. */
FUNCTION uint search_entries(Launch launch, uint item, vec4 own, uint start, uint end,
                             uint so_far) {
    uint found = so_far;
    LOOP for (uint entry = start; entry < end; entry++) {
        vec4 theirs = load4(member_points, entry);
        vec3 span = minus(xyz(theirs), xyz(own));
        real apart = own.w + theirs.w;
        if (squared(span) < apart * apart * (SEARCH_REACH * SEARCH_REACH)) {
            uint other = load_word(members, entry);
            if (may_meet(launch, item, other, span, apart * apart)) {
                list_neighbour(launch, item, found, other);
                found++;
            }
        }
    }
    return found;
}

/* The 27 cells round a particle are nine runs of three buckets. A run that passes the end of the
 * table goes on from its start. */
FUNCTION uint search_cells(Launch launch, uint item, vec4 own, uint bucket) {
    uint found = 0u;
    uint buckets = bucket_mask(launch) + 1u;
    LOOP for (uint row = 0u; row < 9u; row++) {
        uint first = shifted_bucket(launch, bucket, 0u - 1u, row % 3u - 1u, row / 3u - 1u);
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

/* Summed over the sorted list, since the order of the search depends on the size of the cells. */
FUNCTION real crowding_of(Launch launch, uint item, real own_radius, uint count) {
    real crowding = 0.0f;
    LOOP for (uint rank = 0u; rank < count; rank++) {
        uint other = load_word(neighbours, rank * LAUNCH_ARGUMENT + item);
        real apart = own_radius + cloth_value(cloth_of(other), CLOTH_CONTACT_RADIUS);
        crowding +=
            crowding_by(overlap_of(minus(load3(position, other), load3(position, item)), apart));
    }
    return crowding;
}

FUNCTION void find_neighbours_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    uint cloth = cloth_of(item);
    uint bucket = load_word(bucket_of, item);
    vec4 own = extended(mid_step_position(launch, item), cloth_value(cloth, CLOTH_CONTACT_RADIUS));
    uint found = 0u;
    if (bucket != NO_INDEX) {
        found = search_cells(launch, item, own, bucket);
    }
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint kept = choose_word(found < capacity, found, capacity);
    add_to_counter(launch, COUNTER_DROPPED, found - kept);
    store_word(neighbour_count, item, kept);

    real weight = crowded_weight(crowding_of(launch, item, own.w, kept));
    vec4 at_rest = load4(rest_position, item);
    store4(contact_traits, item, make4(at_rest.w, own.w, weight, real_of(cloth)));
}
