/* For each leaf: sums the impulses of its pairs on each of its corners. */
#include "core/features/triangle_contact/kernels/contacts.h"

FUNCTION vec3 pair_impulse(Launch launch, ListedPair listed, LeafTraits mine, Contact contact) {
    Corners at = listed.pair.at;
    vec4 weights = contact.closest.weights;
    real weight = (magnitude(weights.x) * gather(loaded_inverse_mass, at.a) +
                   magnitude(weights.y) * gather(loaded_inverse_mass, at.b)) +
                  (magnitude(weights.z) * gather(loaded_inverse_mass, at.c) +
                   magnitude(weights.w) * gather(loaded_inverse_mass, at.d));
    real friction = friction_between(launch, truncated(mine.cloth), truncated(listed.traits.cloth));
    vec3 response = friction_response(contact.closest, contact.push, friction,
                                      splat(setting(SETTING_STICKING)));
    return scaled(response,
                  choose(weight > TINY, contact.push * reciprocal(weight + TINY), splat(0.0f)));
}

FUNCTION void pair_pushes_kernel(Launch launch, uint item) {
    if (!any_lane(load_word(pair_count, item) > 0u)) {
        return;
    }
    word face = load_word(leaf_triangle, item);
    vec3 loads = gather3(corner_loads, face);
    word count = choose_word(loads.x + loads.y + loads.z > 0.0f, load_word(close_count, item),
                             splat_word(0u));
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    vec3 on_a = zero3();
    vec3 on_b = zero3();
    vec3 on_c = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        ListedPair listed = listed_pair(launch, item, own, rank, count > rank);
        Contact contact = contact_of(launch, listed, mine);
        mask touching = contact.push > 0.0f;
        if (any_lane(touching)) {
            vec3 impulse = pair_impulse(launch, listed, mine, contact);
            vec3 weights = own_weights(listed.pair, contact.closest.weights, own);
            on_a = choose3(touching, plus_scaled(on_a, impulse, weights.x), on_a);
            on_b = choose3(touching, plus_scaled(on_b, impulse, weights.y), on_b);
            on_c = choose3(touching, plus_scaled(on_c, impulse, weights.z), on_c);
        }
    }
    scatter3(corner_pushes, 3u * face, on_a);
    scatter3(corner_pushes, 3u * face + 1u, on_b);
    scatter3(corner_pushes, 3u * face + 2u, on_c);
}
