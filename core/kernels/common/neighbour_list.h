/* Writing a particle's list of neighbours. Only a pass that writes those buffers may include it. */
#ifndef TRICOT_KERNELS_NEIGHBOUR_LIST_H
#define TRICOT_KERNELS_NEIGHBOUR_LIST_H

#include "core/kernels/common/neighbours.h"

/* Inserts into a list that has had `found` insertions. */
FUNCTION void list_neighbour(Launch launch, uint item, uint found, uint other) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint rank = found < capacity ? found : capacity;
    LOOP for (; rank > 0u; rank--) {
        uint above = fetch(neighbours, (rank - 1u) * LAUNCH_ARGUMENT + item);
        if (above < other) {
            break;
        }
        if (rank < capacity) {
            fetch(neighbours, rank * LAUNCH_ARGUMENT + item) = above;
        }
    }
    if (rank < capacity) {
        fetch(neighbours, rank * LAUNCH_ARGUMENT + item) = other;
    }
}

/* Crowding is summed over the sorted list, since the order of the search depends on the size of
 * the cells. Returns how many neighbours did not fit. */
FUNCTION word close_lists(Launch launch, uint item, word found) {
    word capacity = splat_word((uint)setting(SETTING_MAX_NEIGHBOURS));
    word kept = choose_word(found < capacity, found, capacity);
    real own_radius = splat(cloth_value(cloth_of(item), CLOTH_CONTACT_RADIUS));
    vec3 own = load3(position, item);
    real crowding = splat(0.0f);
    LOOP for (uint rank = 0u; any_lane(kept > rank); rank++) {
        word other = neighbour_at(launch, item, kept, rank);
        real apart = own_radius + contact_radius_of(launch, cloth_of(item), other);
        real overlap = overlap_of(minus(gather3(position, other), own), apart);
        crowding = choose(kept > rank, crowding + crowding_by(overlap), crowding);
    }
    vec4 at_rest = load4(rest_position, item);
    store_word(neighbour_count, item, kept);
    store4(contact_traits, item,
           make4(at_rest.w, own_radius, crowded_weight(crowding),
                 real_of(splat_word(cloth_of(item)))));
    return found - kept;
}

#endif
