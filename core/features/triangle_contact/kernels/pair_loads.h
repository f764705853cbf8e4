/* For each leaf: sums its pairs' pushes on each of its corners, by barycentric weight. */
#include "core/features/triangle_contact/kernels/contacts.h"

FUNCTION void pair_loads_kernel(Launch launch, uint item) {
    if (!any_lane(load_word(pair_count, item) > 0u)) {
        return;
    }
    word count = load_word(close_count, item);
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    vec3 loads = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        ListedPair listed = listed_pair(launch, item, own, rank, count > rank);
        Contact contact = contact_of(launch, listed, mine);
        vec3 weights = own_weights(listed.pair, contact.closest.weights, own);
        vec3 parts = make3(magnitude(weights.x), magnitude(weights.y), magnitude(weights.z));
        loads = choose3(contact.push > 0.0f, plus_scaled(loads, parts, contact.push), loads);
    }
    scatter3(corner_loads, load_word(leaf_triangle, item), loads);
}
