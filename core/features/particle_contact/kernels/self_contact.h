/* For each particle: sums its neighbours' pushes and crowding, for `separate` to apply. */
#include "core/features/particle_contact/kernels/neighbours.h"

/* A unit normal in x, y and z, and in w the depth along it. */
FUNCTION vec4 way_out(Overlap touch, vec3 steeper) {
    vec3 gradient = plus(touch.outward, steeper);
    vec3 normal = scaled(gradient, inverse_length(gradient));
    real growth = reciprocal_root(positive_part(1.0f - touch.overlap) + 1e-12f) - 1.0f;
    return extended(normal, dot3(touch.outward, normal) * positive_part(growth));
}

/* The change of a relative displacement that keeps one particle out of the other's shape. */
FUNCTION vec3 separating_response(vec3 relative, Overlaps touch, real friction, real easing) {
    vec4 sphere = way_out(touch.sphere, touch.steeper);
    vec4 whole = way_out(touch.whole, touch.steeper);
    vec3 change = contact_response(relative, xyz(sphere), sphere.w, friction);
    vec3 after = plus(relative, change);
    real depth = positive_part(whole.w - dot3(change, xyz(whole)));
    real push = clamped(depth * easing - dot3(after, xyz(whole)), splat(0.0f), depth);
    return plus(change, contact_response(after, xyz(whole), push, friction));
}

/* Both particles use the same weight, which keeps their momentum. A deep contact gets more, since
 * it is about to let one layer through another. */
FUNCTION real pair_weight(real own, real theirs, real overlap) {
    return min_real(min_real(own, theirs) * (1.0f + 2.0f * overlap), splat(1.0f));
}

FUNCTION real cloth_friction(Launch launch, uint own, word other) {
    uint row = SURFACES * (uint)cloth_value(own, CLOTH_SURFACE);
    real paired = splat(fetch(frictions, row + (uint)cloth_value(own, CLOTH_SURFACE)));
    real theirs = splat(cloth_value(own, CLOTH_FRICTION));
    if (any_lane(other != own)) {
        paired = gather(frictions, truncated(gather_cloth_value(other, CLOTH_SURFACE)) + row);
        theirs = gather_cloth_value(other, CLOTH_FRICTION);
    }
    return choose(paired < 0.0f, (theirs + cloth_value(own, CLOTH_FRICTION)) * 0.5f, paired);
}

/* A pair of neighbours, by slot, and what the first needs to know of both. */
typedef struct {
    word own, other;
    Particle particle, their_particle;
    ContactTraits mine, theirs;
} Neighbours;

/* What one neighbour adds to the separation of a particle of `cloth`. */
FUNCTION Separation push_of_neighbour(Launch launch, uint cloth, Neighbours pair) {
    vec3 span = span_of(pair.their_particle, pair.particle);
    real apart = pair.mine.radius + pair.theirs.radius;
    mask near = squared(span) < SHAPE_EXTENT * apart * apart;
    Separation part;
    part.push = zero3();
    part.crowding = splat(0.0f);
    if (any_lane(near)) {
        Overlaps touch =
            overlaps_of(span, apart, as_contact_shape(gather4(contact_shape, pair.own)),
                        as_contact_shape(gather4(contact_shape, pair.other)));
        real share =
            pair.mine.inverse_mass *
            reciprocal(pair.mine.inverse_mass + pair.theirs.inverse_mass + TINY) *
            pair_weight(pair.mine.weight, pair.theirs.weight, positive_part(touch.sphere.overlap));
        vec3 response =
            separating_response(minus(pair.particle.displacement, pair.their_particle.displacement),
                                touch, cloth_friction(launch, cloth, truncated(pair.theirs.cloth)),
                                splat(setting(SETTING_EASING)));
        part.push = choose3(near & (touch.whole.overlap > 0.0f), scaled(response, share), zero3());
        part.crowding = choose(near, crowding_by(touch), splat(0.0f));
    }
    return part;
}

FUNCTION void self_contact_kernel(Launch launch, uint item) {
    word count = load_word(neighbour_count, item);
    Separation sum;
    sum.push = zero3();
    sum.crowding = splat(0.0f);
    if (any_lane(count > 0u)) {
        Neighbours pair;
        pair.own = lane_items(item);
        pair.particle = load_particle(item);
        pair.mine = as_contact_traits(load4(contact_traits, item));
        LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
            pair.other = neighbour_at(launch, item, count, rank);
            pair.their_particle = gather_particle(pair.other);
            pair.theirs = as_contact_traits(gather4(contact_traits, pair.other));
            Separation part = push_of_neighbour(launch, cloth_of(item), pair);
            sum.push = choose3(count > rank, plus(sum.push, part.push), sum.push);
            sum.crowding = choose(count > rank, sum.crowding + part.crowding, sum.crowding);
        }
    }
    store4(separation, item, pack_separation(sum));
}
