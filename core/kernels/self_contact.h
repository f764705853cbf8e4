/* For each particle: sums how its neighbours push it and crowd it. The argument is the number of
 * slots. */
#include "core/kernels/common/neighbours.h"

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

/* The push on a particle of `cloth`, then the crowding. `mine` and `theirs` are contact_traits. */
FUNCTION vec4 push_of_neighbour(Launch launch, uint cloth, Particle own, vec4 mine, Particle other,
                                vec4 theirs) {
    real apart = mine.y + theirs.y;
    real overlap = overlap_of(reach(other, own), apart);
    vec3 push = zero3();
    if (any_lane(overlap > 0.0f)) {
        real share =
            mine.x * reciprocal(mine.x + theirs.x + TINY) * pair_weight(mine.z, theirs.z, overlap);
        real friction = cloth_friction(launch, cloth, truncated(theirs.w));
        push = choose3(overlap > 0.0f, scaled(parting(own, other, apart, friction), share), push);
    }
    return extended(push, crowding_by(overlap));
}

FUNCTION void self_contact_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word count = load_word(neighbour_count, item);
    vec3 sum = zero3();
    real crowding = splat(0.0f);
    if (any_lane(count > 0u)) {
        Particle own = load_particle(item);
        vec4 mine = load4(contact_traits, item);
        LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
            word slot = neighbour_at(launch, item, count, rank);
            vec4 push = push_of_neighbour(launch, cloth_of(item), own, mine, gather_particle(slot),
                                          gather4(contact_traits, slot));
            sum = choose3(count > rank, plus(sum, xyz(push)), sum);
            crowding = choose(count > rank, crowding + push.w, crowding);
        }
    }
    store4(separation, item, extended(sum, crowding));
}
