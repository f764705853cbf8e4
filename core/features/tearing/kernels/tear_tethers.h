/* For each free particle: releases a tether whose path through the cloth may cross a fresh tear.
 * A prepare runs it too, before any step has streamed the `cloths` records, so it must not read
 * them. */
#include "core/lang/access.h"

/* Whether a path of `path_length` from a particle to its pin, in the rest shape, can touch `ball`.
 * Every such path lies in an ellipsoid whose foci are its ends, and so within the ellipsoid's half
 * width of the straight line. In a flat sheet that width is 0. */
FUNCTION mask path_may_touch(vec3 particle, vec3 pin, real path_length, BoundingSphere ball) {
    vec3 chord = minus(pin, particle);
    vec3 offset = minus(ball.centre, particle);
    real along = clamped(dot3(offset, chord) * reciprocal(squared(chord) + 1e-20f), splat(0.0f),
                         splat(1.0f));
    real within =
        ball.radius + 0.5f * root(positive_part(path_length * path_length - squared(chord)));
    return squared(minus_scaled(offset, chord, along)) <= within * within;
}

FUNCTION real length_after_tears(Launch launch, uint item, uint pin, real before) {
    vec3 own = load3(rest_position, item);
    vec3 held = load3(rest_position, load_word(pin_slot, pin));
    uint count = fetch(tear_counts, TEARS_FRESH);
    real after = before;
    LOOP for (uint i = 0u; i < count && after < ENDLESS; i++) {
        uint fresh = load_word(fresh_tears, i);
        mask severed =
            (as_triangle(load_corners(triangle_corners, fresh)).cloth == cloth_of(item)) &
            path_may_touch(own, held, before, as_bounding_sphere(load4(tear_bounds, fresh)));
        after = choose(severed, ENDLESS, after);
    }
    return after;
}

FUNCTION void tear_tethers_kernel(Launch launch, uint item) {
    if (fetch(tear_counts, TEARS_FRESH) == 0u || load(inverse_mass, item) == 0.0f) {
        return;
    }
    store(near_length, item,
          length_after_tears(launch, item, load_word(near_pin, item), load(near_length, item)));
    store(far_length, item,
          length_after_tears(launch, item, load_word(far_pin, item), load(far_length, item)));
}
