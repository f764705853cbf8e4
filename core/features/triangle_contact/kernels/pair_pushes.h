/* For each leaf: sums the impulses of its pairs on each of its corners. */
#include "core/features/triangle_contact/kernels/contacts.h"

/* A slip shorter than the sticking speed's stops whatever the load, unless there is no friction. */
FUNCTION vec3 pair_impulse(Launch launch, Contact contact, real push, real friction) {
    Corners at = contact.pair.at;
    vec4 weights = contact.weights;
    real weight = (magnitude(weights.x) * gather(loaded_inverse_mass, at.a) +
                   magnitude(weights.y) * gather(loaded_inverse_mass, at.b)) +
                  (magnitude(weights.z) * gather(loaded_inverse_mass, at.c) +
                   magnitude(weights.w) * gather(loaded_inverse_mass, at.d));
    vec3 slip =
        minus_scaled(contact.relative, contact.normal, dot3(contact.relative, contact.normal));
    mask sticks =
        (squared(slip) < setting(SETTING_STICKING) * setting(SETTING_STICKING)) & (friction > 0.0f);
    vec3 response = contact_response(contact.relative, contact.normal, push,
                                     choose(sticks, splat(1e15f), friction));
    return scaled(response, choose(weight > TINY, push * reciprocal(weight + TINY), splat(0.0f)));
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
    vec3 on_a = zero3();
    vec3 on_b = zero3();
    vec3 on_c = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        real push = choose(count > rank, load_contact(item, rank, CONTACT_PUSH), splat(0.0f));
        mask touching = push > 0.0f;
        if (any_lane(touching)) {
            Contact contact = contact_at(launch, item, own, rank, count > rank);
            vec3 impulse =
                pair_impulse(launch, contact, push, load_contact(item, rank, CONTACT_FRICTION));
            vec3 weights = own_weights(contact, own);
            on_a = choose3(touching, plus_scaled(on_a, impulse, weights.x), on_a);
            on_b = choose3(touching, plus_scaled(on_b, impulse, weights.y), on_b);
            on_c = choose3(touching, plus_scaled(on_c, impulse, weights.z), on_c);
        }
    }
    scatter3(corner_pushes, 3u * face, on_a);
    scatter3(corner_pushes, 3u * face + 1u, on_b);
    scatter3(corner_pushes, 3u * face + 2u, on_c);
}
