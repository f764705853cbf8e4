/* Writing a particle's list of neighbours. Only a pass that writes those buffers may include it.
 *
 * The list is sorted, and keeps its first entries when it overflows. So it depends neither on the
 * size of the hash nor on where the cloths lie in their pool. */
#ifndef TRICOT_PARTICLE_CONTACT_NEIGHBOUR_LIST_H
#define TRICOT_PARTICLE_CONTACT_NEIGHBOUR_LIST_H

#include "core/features/particle_contact/kernels/neighbours.h"

/* The order of a list: by the cloth's place in the world, then by slot. */
FUNCTION bool listed_before(Launch launch, uint a, uint b) {
    bool before = a < b;
    if (setting(SETTING_CLOTHS) > 1.0f) {
        if (cloth_of(a) != cloth_of(b)) {
            before = fetch(cloth_order, cloth_of(a)) < fetch(cloth_order, cloth_of(b));
        }
    }
    return before;
}

/* One step of an insertion sort, into a list that has been offered `found` entries before. */
FUNCTION void list_neighbour(Launch launch, uint item, uint found, uint other) {
    uint capacity = (uint)setting(SETTING_MAX_NEIGHBOURS);
    uint rank = found < capacity ? found : capacity;
    LOOP for (; rank > 0u; rank--) {
        uint above = fetch(neighbours, (rank - 1u) * ARGUMENT_STRIDE + item);
        if (listed_before(launch, above, other)) {
            break;
        }
        if (rank < capacity) {
            fetch(neighbours, rank * ARGUMENT_STRIDE + item) = above;
        }
    }
    if (rank < capacity) {
        fetch(neighbours, rank * ARGUMENT_STRIDE + item) = other;
    }
}

/* Stores each lane's count and contact traits, and returns how many neighbours did not fit.
 * Crowding is summed here, over the sorted list, since the order of the search depends on the size
 * of the cells. */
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
    ContactTraits traits;
    traits.inverse_mass = load(inverse_mass, item);
    traits.radius = own_radius;
    traits.weight = crowded_weight(crowding);
    traits.cloth = real_of(splat_word(cloth_of(item)));
    store_word(neighbour_count, item, kept);
    store4(contact_traits, item, pack_contact_traits(traits));
    return found - kept;
}

#endif
