/* For each leaf: sums the impulses of its pairs on each of its corners. */
#include "core/kernels/common/touches.h"

FUNCTION vec3 pair_impulse(Launch launch, Listed listed, vec4 mine, Contact contact) {
    Corners at = listed.pair.at;
    vec4 weights = contact.touch.weights;
    real mobility = (magnitude(weights.x) * gather(loaded_mobility, at.a) +
                     magnitude(weights.y) * gather(loaded_mobility, at.b)) +
                    (magnitude(weights.z) * gather(loaded_mobility, at.c) +
                     magnitude(weights.w) * gather(loaded_mobility, at.d));
    real friction = friction_between(launch, truncated(mine.w), truncated(listed.traits.w));
    vec3 response =
        touch_response(contact.touch, contact.push, friction, splat(setting(SETTING_STICKING)));
    return scaled(response,
                  choose(mobility > TINY, contact.push * reciprocal(mobility + TINY), splat(0.0f)));
}

FUNCTION void pair_pushes_kernel(Launch launch, uint item) {
    if (world_sleeps() || !any_lane(load_word(pair_count, item) > 0u)) {
        return;
    }
    word face = load_word(leaf_triangle, item);
    vec3 loads = gather3(corner_loads, face);
    word count = choose_word(loads.x + loads.y + loads.z > 0.0f, load_word(close_count, item),
                             splat_word(0u));
    Corners own = load_corners(leaf_corners, item);
    vec4 mine = load4(leaf_traits, item);
    vec3 on_a = zero3();
    vec3 on_b = zero3();
    vec3 on_c = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        Listed listed = listed_pair(launch, item, own, rank, count > rank);
        Contact contact = contact_of(launch, listed, mine);
        mask touching = contact.push > 0.0f;
        if (any_lane(touching)) {
            vec3 impulse = pair_impulse(launch, listed, mine, contact);
            vec3 weights = own_weights(listed.pair, contact.touch.weights, own);
            on_a = choose3(touching, plus_scaled(on_a, impulse, weights.x), on_a);
            on_b = choose3(touching, plus_scaled(on_b, impulse, weights.y), on_b);
            on_c = choose3(touching, plus_scaled(on_c, impulse, weights.z), on_c);
        }
    }
    scatter3(corner_pushes, 3u * face, on_a);
    scatter3(corner_pushes, 3u * face + 1u, on_b);
    scatter3(corner_pushes, 3u * face + 2u, on_c);
}
