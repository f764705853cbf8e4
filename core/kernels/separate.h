/* For each particle: applies what self_contact summed, now that no neighbour is reading it, and
 * weighs its contacts for the next solve. */
#include "core/kernels/common/access.h"
#include "core/physics/contact.h"

FUNCTION void separate_kernel(Launch launch, uint item) {
    mask crowded = load_word(neighbour_count, item) > 0u;
    if (world_sleeps() || !any_lane(crowded)) {
        return;
    }
    vec4 push = load4(separation, item);
    vec4 traits = load4(contact_traits, item);
    traits.z = choose(crowded, crowded_weight(push.w), traits.z);
    store4(contact_traits, item, traits);
    vec3 before = load3(displacement, item);
    store3(displacement, item, choose3(crowded, plus(before, xyz(push)), before));
}
