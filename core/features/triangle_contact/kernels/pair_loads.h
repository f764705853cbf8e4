/* For each leaf, in a later solve: finds the pushes that its contacts still need, and sums them on
 * each of its corners, by barycentric weight. */
#include "core/features/triangle_contact/kernels/contacts.h"

FUNCTION void pair_loads_kernel(Launch launch, uint item) {
    word count = load_word(close_count, item);
    if (!any_lane(count > 0u)) {
        return;
    }
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    vec3 loads = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        Contact contact = contact_at(launch, item, own, rank, count > rank);
        real left =
            load_contact(item, rank, CONTACT_DEPTH) - dot3(contact.normal, contact.relative);
        real push = choose(count > rank, snapped(positive_part(left)), splat(0.0f));
        keep_contact(count > rank, item, rank, CONTACT_PUSH, push);
        loads = with_load(loads, contact, own, push);
    }
    scatter3(corner_loads, load_word(leaf_triangle, item), loads);
}
