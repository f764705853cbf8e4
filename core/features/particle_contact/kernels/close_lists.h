/* What a particle works out from its finished list of neighbours. Only find_neighbours may include
 * it. */
#ifndef TRICOT_PARTICLE_CONTACT_CLOSE_LISTS_H
#define TRICOT_PARTICLE_CONTACT_CLOSE_LISTS_H

#include "core/features/particle_contact/kernels/neighbour_list.h"

/* search_levels has begun the lists under LAUNCH_RECALL. */
FUNCTION word found_before(Launch launch, uint item) {
    word found = splat_word(0u);
    if (has_flag(LAUNCH_RECALL)) {
        found = load_word(neighbour_count, item);
    }
    return found;
}

/* A particle's clearance starts as the room that it has, so that layers which start close are not
 * thrown apart. It then grows into whatever room opens, up to 1, and never shrinks. */
FUNCTION real grown_clearance(Launch launch, uint item, word kept, real own_radius) {
    real before = load(clearance, item);
    real room = splat(1.0f);
    LOOP for (uint rank = 0u; any_lane((kept > rank) & (before < 1.0f)); rank++) {
        word other = neighbour_at(launch, item, kept, rank);
        real left = clearance_from(minus(gather3(position, other), load3(position, item)),
                                   own_radius + contact_radius_of(launch, cloth_of(item), other),
                                   load3(surface_normal, item), gather3(surface_normal, other));
        room = choose(kept > rank, min_real(left, room), room);
    }
    return snapped(max_real(room, before));
}

/* Stores each lane's count, shape and contact traits, and returns how many neighbours did not fit.
 * Crowding is summed here, over the sorted list, since the order of the search depends on the size
 * of the cells. */
FUNCTION word close_lists(Launch launch, uint item, word found) {
    word capacity = splat_word((uint)setting(SETTING_MAX_NEIGHBOURS));
    word kept = choose_word(found < capacity, found, capacity);
    real own_radius = splat(cloth_value(cloth_of(item), CLOTH_CONTACT_RADIUS));
    ContactShape shape;
    shape.normal = load3(surface_normal, item);
    shape.clearance = grown_clearance(launch, item, kept, own_radius);
    real crowding = splat(0.0f);
    LOOP for (uint rank = 0u; any_lane(kept > rank); rank++) {
        word other = neighbour_at(launch, item, kept, rank);
        Overlaps touch = overlaps_of(
            minus(gather3(position, other), load3(position, item)),
            own_radius + contact_radius_of(launch, cloth_of(item), other), shape,
            as_contact_shape(extended(gather3(surface_normal, other), shape.clearance)));
        crowding = choose(kept > rank, crowding + crowding_by(touch), crowding);
    }
    ContactTraits traits;
    traits.inverse_mass = load(inverse_mass, item);
    traits.radius = own_radius;
    traits.weight = crowded_weight(crowding);
    traits.cloth = real_of(splat_word(cloth_of(item)));
    store_word(neighbour_count, item, kept);
    store4(contact_traits, item, pack_contact_traits(traits));
    store4(contact_shape, item, pack_contact_shape(shape));
    store(clearance, item, shape.clearance);
    return found - kept;
}

#endif
