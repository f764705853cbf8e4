/* For each particle: sums how its neighbours push it and crowd it. The argument is the number of
 * slots. */
#include "core/kernels/common/access.h"
#include "core/physics/contact.h"

FUNCTION real cloth_friction(Launch launch, uint own, word other) {
    word surface = truncated(gather_cloth_value(other, CLOTH_SURFACE));
    real paired = gather(frictions, surface + SURFACES * (uint)cloth_value(own, CLOTH_SURFACE));
    real mean =
        (gather_cloth_value(other, CLOTH_FRICTION) + cloth_value(own, CLOTH_FRICTION)) * 0.5f;
    return choose(paired < 0.0f, mean, paired);
}

FUNCTION vec4 push_of_neighbours(Launch launch, uint item, word count) {
    Particle own = load_particle(item);
    vec4 mine = load4(contact_traits, item);
    vec3 sum = zero3();
    real crowding = splat(0.0f);
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        word slot = choose_word(count > rank, load_word(neighbours, rank * LAUNCH_ARGUMENT + item),
                                lane_items(item));
        Particle other = gather_particle(slot);
        vec4 theirs = gather4(contact_traits, slot);
        real apart = mine.y + theirs.y;
        real overlap = overlap_of(reach(other, own), apart);
        crowding = choose(count > rank, crowding + crowding_by(overlap), crowding);
        mask touching = (count > rank) & (overlap > 0.0f);
        if (any_lane(touching)) {
            real share = mine.x * reciprocal(mine.x + theirs.x + TINY) *
                         pair_weight(mine.z, theirs.z, overlap);
            real friction = cloth_friction(launch, cloth_of(item), truncated(theirs.w));
            sum = choose3(touching, plus_scaled(sum, parting(own, other, apart, friction), share),
                          sum);
        }
    }
    return extended(sum, crowding);
}

FUNCTION void self_contact_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word count = load_word(neighbour_count, item);
    vec4 push = extended(zero3(), splat(0.0f));
    if (any_lane(count > 0u)) {
        push = push_of_neighbours(launch, item, count);
    }
    store4(separation, item, push);
}
