/* Which particles are listed as neighbours.
 *
 * The list is sorted by index and keeps the lowest when it overflows, so it does not depend on the
 * size of the hash, nor therefore on the other cloths in the world. The argument of the launch is
 * the number of slots. */
#ifndef TRICOT_KERNELS_NEIGHBOURS_H
#define TRICOT_KERNELS_NEIGHBOURS_H

#include "core/kernels/common/hash.h"
#include "core/physics/contact.h"

/* In squared collision distances: pairs that pass this near are listed. */
#define LISTED_APPROACH 2.0f
/* Likewise: a particle that goes this far in half a step is fast. */
#define FAST_TRAVEL 0.0625f

/* The 27 cells round a particle are nine runs of three buckets. This is where one starts. */
FUNCTION word first_of_run(Launch launch, word bucket, uint run) {
    return (bucket + shifted_bucket(launch, 0u, 0u - 1u, run % 3u - 1u, run / 3u - 1u)) &
           bucket_mask(launch);
}

/* Both are a place in mid-step and a contact radius. */
FUNCTION mask within_search(vec4 own, vec4 theirs) {
    real apart = own.w + theirs.w;
    return squared(minus(xyz(theirs), xyz(own))) < apart * apart * (SEARCH_REACH * SEARCH_REACH);
}

FUNCTION mask share_no_triangle(Launch launch, mask asked, word own, word other) {
    word entry = gather_word(fan_start, own);
    word end = choose_word(asked, gather_word(fan_start, own + 1u), entry);
    word matches = splat_word(0u);
    LOOP while (any_lane(entry < end)) {
        word listed = gather_word(fan, choose_word(entry < end, entry, splat_word(0u)));
        Corners at = gather_corners(triangle_corners, listed);
        mask corner = (at.a == other) | (at.b == other) | (at.c == other);
        matches = choose_word((entry < end) & corner, splat_word(1u), matches);
        entry = entry + 1u;
    }
    return matches == 0u;
}

/* How far apart two particles are at rest, and how far the weave of the first one's `cloth` reaches
 * towards the other. Both are squared. */
typedef struct {
    real at_rest;
    real weave;
} Kinship;

FUNCTION Kinship kinship_of(Launch launch, uint cloth, word own, word other) {
    Kinship kinship;
    kinship.at_rest = squared(minus(gather3(rest_position, other), gather3(rest_position, own)));
    kinship.weave = splat(cloth_value(cloth, CLOTH_WEAVE));
    if (setting(SETTING_CLOTHS) > 1.0f) {
        mask same_cloth = gather_word(block_cloth, other / BLOCK_SLOTS) == cloth;
        kinship.weave = choose(same_cloth, kinship.weave, splat(0.0f));
    }
    return kinship;
}

/* Nearer than this, two particles are weave neighbours whatever the triangles say. */
FUNCTION mask may_be_strangers(Launch launch, uint cloth, Kinship kinship) {
    return kinship.at_rest >= lesser(kinship.weave, splat(cloth_value(cloth, CLOTH_LAYER)));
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

/* For a pair that may be strangers. Weave neighbours never meet, nor do particles that are sewn
 * together. Fast cloth that strikes something pleats up within the step, which no velocity
 * foretells, so there the next ring of the weave may meet too. */
FUNCTION mask may_meet(Launch launch, uint cloth, word own, word other, Kinship kinship) {
    real apart = contact_radius_of(launch, cloth, other) + cloth_value(cloth, CLOTH_CONTACT_RADIUS);
    vec3 travel = half_step_travel(launch, gather3(displacement, own));
    vec3 their_travel = half_step_travel(launch, gather3(displacement, other));
    vec3 span =
        minus(plus(gather3(position, other), their_travel), plus(gather3(position, own), travel));
    real nearest = closest_approach(span, minus(their_travel, travel));
    mask fast = greater(squared(travel), squared(their_travel)) > apart * apart * FAST_TRAVEL;
    mask meets = (nearest < apart * apart * LISTED_APPROACH) |
                 (fast & (kinship.at_rest < 2.0f * kinship.weave));
    mask layered = meets & (kinship.at_rest < kinship.weave);
    if (any_lane(layered)) {
        meets = meets & share_no_triangle(launch, layered, own, other);
    }
    if (has_flag(LAUNCH_SEWN)) {
        meets = meets & (gather_word(knot, other) != gather_word(knot, own));
    }
    return meets;
}

/* A lane whose list has ended gets itself. */
FUNCTION word neighbour_at(Launch launch, uint item, word count, uint rank) {
    return choose_word(count > rank, load_word(neighbours, rank * LAUNCH_ARGUMENT + item),
                       lane_items(item));
}

#endif
