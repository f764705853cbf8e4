/* For each particle: sums its neighbours' pushes and crowding, for `separate` to apply. */
#include "core/features/particle_contact/kernels/neighbours.h"

/* The change of `own`'s displacement, relative to `other`'s, that leaves them `apart`. */
FUNCTION vec3 separating_response(Particle own, Particle other, real apart, real friction) {
    vec3 span = span_of(other, own);
    real inverse = inverse_length(span);
    real depth = positive_part(apart - squared(span) * inverse);
    vec3 relative = minus(own.displacement, other.displacement);
    return contact_response(relative, scaled(span, inverse), depth, friction);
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

/* What one neighbour adds to the separation of a particle of `cloth`. */
FUNCTION Separation push_of_neighbour(Launch launch, uint cloth, Particle own, ContactTraits mine,
                                      Particle other, ContactTraits theirs) {
    real apart = mine.radius + theirs.radius;
    real overlap = overlap_of(span_of(other, own), apart);
    Separation part;
    part.push = zero3();
    if (any_lane(overlap > 0.0f)) {
        real share = mine.inverse_mass *
                     reciprocal(mine.inverse_mass + theirs.inverse_mass + TINY) *
                     pair_weight(mine.weight, theirs.weight, overlap);
        real friction = cloth_friction(launch, cloth, truncated(theirs.cloth));
        part.push =
            choose3(overlap > 0.0f, scaled(separating_response(own, other, apart, friction), share),
                    zero3());
    }
    part.crowding = crowding_by(overlap);
    return part;
}

FUNCTION void self_contact_kernel(Launch launch, uint item) {
    word count = load_word(neighbour_count, item);
    Separation sum;
    sum.push = zero3();
    sum.crowding = splat(0.0f);
    if (any_lane(count > 0u)) {
        Particle own = load_particle(item);
        ContactTraits mine = as_contact_traits(load4(contact_traits, item));
        LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
            word slot = neighbour_at(launch, item, count, rank);
            Separation part =
                push_of_neighbour(launch, cloth_of(item), own, mine, gather_particle(slot),
                                  as_contact_traits(gather4(contact_traits, slot)));
            sum.push = choose3(count > rank, plus(sum.push, part.push), sum.push);
            sum.crowding = choose(count > rank, sum.crowding + part.crowding, sum.crowding);
        }
    }
    store4(separation, item, pack_separation(sum));
}
