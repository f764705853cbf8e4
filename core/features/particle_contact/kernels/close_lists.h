/* For each particle: works out its shape and contact traits from its list of neighbours. */
#include "core/features/particle_contact/kernels/neighbours.h"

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

/* At the start of the step. The neighbours' clearances are not known yet, so it takes its own. */
FUNCTION real first_crowding(Launch launch, uint item, word kept, real own_radius,
                             ContactShape shape) {
    vec3 place = load3(position, item);
    real crowding = splat(0.0f);
    LOOP for (uint rank = 0u; any_lane(kept > rank); rank++) {
        word other = neighbour_at(launch, item, kept, rank);
        vec3 span = minus(gather3(position, other), place);
        real apart = own_radius + contact_radius_of(launch, cloth_of(item), other);
        ContactShape theirs =
            as_contact_shape(extended(gather3(surface_normal, other), shape.clearance));
        mask near = (kept > rank) & may_crowd(span, apart, shape.normal, theirs.normal);
        if (any_lane(near)) {
            crowding +=
                choose(near, crowding_by(overlaps_of(span, apart, shape, theirs)), splat(0.0f));
        }
    }
    return crowding;
}

FUNCTION void close_lists_kernel(Launch launch, uint item) {
    word kept = load_word(neighbour_count, item);
    ContactTraits traits;
    traits.inverse_mass = load(inverse_mass, item);
    traits.radius = splat(cloth_value(cloth_of(item), CLOTH_CONTACT_RADIUS));
    traits.cloth = real_of(splat_word(cloth_of(item)));
    ContactShape shape;
    shape.normal = load3(surface_normal, item);
    shape.clearance = grown_clearance(launch, item, kept, traits.radius);
    traits.weight = crowded_weight(first_crowding(launch, item, kept, traits.radius, shape));
    store4(contact_traits, item, pack_contact_traits(traits));
    store4(contact_shape, item, pack_contact_shape(shape));
    store(clearance, item, shape.clearance);
}
