/* Contact between particles: reading the lists of neighbours, and how crowded a particle is.
 *
 * find_neighbours lists the pairs once a step (docs/physics.md, Neighbours). In each contact
 * iteration self_contact sums their pushes, and `separate` applies them (Contact between
 * particles). */
#ifndef TRICOT_PARTICLE_CONTACT_NEIGHBOURS_H
#define TRICOT_PARTICLE_CONTACT_NEIGHBOURS_H

#include "core/features/particle_contact/kernels/shape.h"

/* How much a neighbour crowds a particle: 1 while they touch, and fading to 0 just beyond. A sudden
 * change would shake a pile for ever. Discs all push the same way, so they count 1.5 times, or flat
 * layers would bounce. */
FUNCTION real crowding_by(Overlaps touch) {
    return clamp01(1.0f + touch.whole.overlap * 10.0f) * (1.0f + 0.5f * touch.flatness);
}

/* All of a particle's contacts are solved at once, so each is under-relaxed by this weight. They
 * point different ways, which leaves room for weights that add up to 1.5. */
FUNCTION real crowded_weight(real crowding) {
    return reciprocal(max_real(crowding, splat(1.5f))) * 1.5f;
}

/* The contact radius of `other`, which most often lies in `cloth`. */
FUNCTION real contact_radius_of(Launch launch, uint cloth, word other) {
    real theirs = splat(cloth_value(cloth, CLOTH_CONTACT_RADIUS));
    if (setting(SETTING_CLOTHS) > 1.0f) {
        word their_cloth = gather_word(block_cloth, other / BLOCK_SLOTS);
        theirs = gather_cloth_value(their_cloth, CLOTH_CONTACT_RADIUS);
    }
    return theirs;
}

/* A lane whose list has ended gets itself. */
FUNCTION word neighbour_at(Launch launch, uint item, word count, uint rank) {
    return choose_word(count > rank, load_word(neighbours, rank * ARGUMENT_STRIDE + item),
                       lane_items(item));
}

#endif
