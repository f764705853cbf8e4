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

/* One particle of a pair. */
typedef struct {
    Particle particle;
    ContactTraits traits;
    ContactShape shape;
} Party;

/* How a particle meets one neighbour that is within_extent. */
typedef struct {
    Overlaps touch;
    vec3 relative; /* its displacement, less the neighbour's */
    real share;    /* the part of the response that it takes */
    real friction;
} PairContact;

FUNCTION PairContact pair_contact_of(Launch launch, uint cloth, Party own, Party theirs) {
    PairContact pair;
    pair.friction = cloth_friction(launch, cloth, truncated(theirs.traits.cloth));
    pair.relative = minus(own.particle.displacement, theirs.particle.displacement);
    pair.touch = overlaps_of(span_of(theirs.particle, own.particle),
                             own.traits.radius + theirs.traits.radius, own.shape, theirs.shape);
    pair.share = own.traits.inverse_mass *
                 reciprocal(own.traits.inverse_mass + theirs.traits.inverse_mass + TINY) *
                 pair_weight(own.traits.weight, theirs.traits.weight,
                             positive_part(pair.touch.sphere.overlap));
    return pair;
}

/* What a contact adds to the particle's separation. */
FUNCTION Separation push_of(PairContact pair, real easing) {
    vec3 response = separating_response(pair.relative, pair.touch, pair.friction, easing);
    Separation part;
    part.push = choose3(pair.touch.whole.overlap > 0.0f, scaled(response, pair.share), zero3());
    part.crowding = crowding_by(pair.touch);
    return part;
}

FUNCTION Separation sum_of_pushes(Launch launch, uint item, word count, Separation so_far) {
    Separation sum = so_far;
    Party own;
    own.particle = load_particle(item);
    own.traits = as_contact_traits(load4(contact_traits, item));
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        word other = neighbour_at(launch, item, count, rank);
        Party theirs;
        theirs.particle = gather_particle(other);
        theirs.traits = as_contact_traits(gather4(contact_traits, other));
        vec3 span = span_of(theirs.particle, own.particle);
        real apart = own.traits.radius + theirs.traits.radius;
        mask near = (count > rank) & within_extent(span, apart);
        if (any_lane(near)) {
            own.shape = as_contact_shape(load4(contact_shape, item));
            theirs.shape = as_contact_shape(gather4(contact_shape, other));
            near = near & may_crowd(span, apart, own.shape.normal, theirs.shape.normal);
            if (any_lane(near)) {
                Separation part = push_of(pair_contact_of(launch, cloth_of(item), own, theirs),
                                          splat(setting(SETTING_EASING)));
                sum.push = choose3(near, plus(sum.push, part.push), sum.push);
                sum.crowding = choose(near, sum.crowding + part.crowding, sum.crowding);
            }
        }
    }
    return sum;
}

FUNCTION void self_contact_kernel(Launch launch, uint item) {
    word count = load_word(neighbour_count, item);
    Separation sum;
    sum.push = zero3();
    sum.crowding = splat(0.0f);
    if (any_lane(count > 0u)) {
        sum = sum_of_pushes(launch, item, count, sum);
    }
    store4(separation, item, pack_separation(sum));
}
