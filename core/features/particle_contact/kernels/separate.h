/* For each particle: applies what self_contact summed, now that no neighbour is reading it, and
 * weighs its contacts for the next solve. */
#include "core/features/particle_contact/kernels/neighbours.h"

FUNCTION void separate_kernel(Launch launch, uint item) {
    mask crowded = load_word(neighbour_count, item) > 0u;
    if (!any_lane(crowded)) {
        return;
    }
    Separation sum = as_separation(load4(separation, item));
    ContactTraits traits = as_contact_traits(load4(contact_traits, item));
    traits.weight = choose(crowded, crowded_weight(sum.crowding), traits.weight);
    store4(contact_traits, item, pack_contact_traits(traits));
    vec3 before = load3(displacement, item);
    store3(displacement, item, choose3(crowded, plus(before, sum.push), before));
}
