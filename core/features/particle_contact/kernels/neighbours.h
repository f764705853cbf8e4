/* Contact between particles: which pairs are neighbours, and how crowded a particle is.
 *
 * find_neighbours lists the pairs once a step (docs/physics.md, Neighbours). In each contact
 * iteration self_contact sums their pushes, and `separate` applies them (Contact between
 * particles). Weave neighbours, which lie next to each other in the cloth at rest, never
 * collide. */
#ifndef TRICOT_PARTICLE_CONTACT_NEIGHBOURS_H
#define TRICOT_PARTICLE_CONTACT_NEIGHBOURS_H

#include "core/features/particle_contact/kernels/hash.h"
#include "core/features/particle_contact/kernels/shape.h"
#include "core/features/seams/kernels/welds.h"
#include "core/features/surfaces/kernels/filter.h"
#include "core/lang/fans.h"

/* In squared collision distances: pairs that pass this near are listed. */
#define LISTED_APPROACH 2.0f
/* Likewise: a particle that goes this far in half a step is fast. */
#define FAST_TRAVEL 0.0625f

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

/* The least squared distance of two particles that are `span` apart in mid-step and move by
 * `travel` relative to each other in either half of it. */
FUNCTION real closest_approach(vec3 span, vec3 travel) {
    real when = dot3(span, travel) * reciprocal(squared(travel) + 1e-20f);
    return squared(minus_scaled(span, travel, clamped(when, splat(-1.0f), splat(1.0f))));
}

/* The 27 cells round a particle are nine runs of three buckets. Returns the first bucket of a
 * run. */
FUNCTION word first_of_run(Launch launch, word bucket, uint run) {
    return (bucket + shifted_bucket(launch, 0u, 0u - 1u, run % 3u - 1u, run / 3u - 1u)) &
           bucket_mask(launch);
}

FUNCTION mask within_search(SearchPoint own, SearchPoint theirs) {
    real apart = own.radius + theirs.radius;
    return squared(minus(theirs.place, own.place)) < apart * apart * (SEARCH_REACH * SEARCH_REACH);
}

FUNCTION mask share_no_triangle(Launch launch, mask asked, word own, word other) {
    word entry = gather_word(fan_start, own);
    word end = choose_word(asked, gather_word(fan_end, own), entry);
    word matches = splat_word(0u);
    LOOP while (any_lane(entry < end)) {
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, entry < end));
        mask corner = (at.a == other) | (at.b == other) | (at.c == other);
        matches = choose_word((entry < end) & corner, splat_word(1u), matches);
        entry = entry + 1u;
    }
    return matches == 0u;
}

/* Two particles' distance at rest, and the distance within which they may be weave neighbours,
 * which is 0 for different cloths. Both are squared. */
typedef struct {
    real at_rest;
    real weave;
} RestDistances;

FUNCTION RestDistances rest_distances(Launch launch, uint cloth, word own, word other) {
    RestDistances rest;
    rest.at_rest = squared(minus(gather3(rest_position, other), gather3(rest_position, own)));
    rest.weave = splat(cloth_value(cloth, CLOTH_WEAVE));
    if (setting(SETTING_CLOTHS) > 1.0f) {
        mask same_cloth = gather_word(block_cloth, other / BLOCK_SLOTS) == cloth;
        rest.weave = choose(same_cloth, rest.weave, splat(0.0f));
    }
    return rest;
}

/* False for a pair that is so near at rest that it is weave, whatever the triangles say. */
FUNCTION mask beyond_weave(Launch launch, uint cloth, RestDistances rest) {
    return rest.at_rest >= min_real(rest.weave, splat(cloth_value(cloth, CLOTH_LAYER)));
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

FUNCTION real rest_distance(Launch launch, word a, word b) {
    return root(squared(minus(gather3(rest_position, a), gather3(rest_position, b))));
}

/* The rest distance from one welded particle to the nearest that is welded to another, in its own
 * cloth. */
FUNCTION real along_seam(Launch launch, mask asked, word own, word other) {
    real least = splat(ENDLESS);
    word twin = choose_word(asked, gather_word(next_in_weld, other), other);
    LOOP while (any_lane(twin != other)) {
        mask beside = (twin != other) & (gather_word(block_cloth, twin / BLOCK_SLOTS) ==
                                         gather_word(block_cloth, own / BLOCK_SLOTS));
        least = choose(beside, min_real(rest_distance(launch, own, twin), least), least);
        twin = choose_word(twin != other, gather_word(next_in_weld, twin), other);
    }
    return least;
}

/* Whether the way from one to the other through a seam is so short that they are weave. */
FUNCTION mask woven_by_seam(Launch launch, mask asked, word own, word other, real apart) {
    word first = gather_word(seam_anchor, own);
    word second = gather_word(seam_anchor, other);
    mask woven = asked & (first != 0u) & (second != 0u);
    if (any_lane(woven)) {
        first = choose_word(woven, first - 1u, own);
        second = choose_word(woven, second - 1u, other);
        real between = min_real(along_seam(launch, woven, first, second),
                                along_seam(launch, woven, second, first));
        woven =
            woven &
            ((rest_distance(launch, own, first) + rest_distance(launch, other, second)) + between <
             SEAM_WEAVE * apart);
    }
    return woven;
}

/* Whether to list a pair that passed beyond_weave. It must pass near enough within the step, and
 * not be masked out, welded, or weave by a triangle or a seam. Fast cloth that hits something
 * pleats up within the step, which no velocity predicts, so there the ring just outside the weave
 * is listed too. */
FUNCTION mask may_meet(Launch launch, uint cloth, word own, word other, RestDistances rest) {
    real apart = contact_radius_of(launch, cloth, other) + cloth_value(cloth, CLOTH_CONTACT_RADIUS);
    vec3 travel = half_step_travel(launch, gather3(displacement, own));
    vec3 their_travel = half_step_travel(launch, gather3(displacement, other));
    vec3 span =
        minus(plus(gather3(position, other), their_travel), plus(gather3(position, own), travel));
    real nearest = closest_approach(span, minus(their_travel, travel));
    mask fast = max_real(squared(travel), squared(their_travel)) > apart * apart * FAST_TRAVEL;
    mask meets =
        (nearest < apart * apart * LISTED_APPROACH) | (fast & (rest.at_rest < 2.0f * rest.weave));
    mask layered = meets & (rest.at_rest < rest.weave);
    if (any_lane(layered)) {
        meets = meets & share_no_triangle(launch, layered, own, other);
    }
    if (has_flag(LAUNCH_SEWN)) {
        meets = meets & negated(welded(gather_word(weld, other), gather_word(weld, own)));
        meets = meets & negated(woven_by_seam(launch, meets, own, other, apart));
    }
    if (setting(SETTING_CLOTHS) > 1.0f) {
        meets = meets & cloths_meet(launch, splat_word(cloth),
                                    gather_word(block_cloth, other / BLOCK_SLOTS));
    }
    return meets;
}

/* The table holds every level's particles, so a search of one finds some of the others'. */
FUNCTION mask shares_level(Launch launch, uint cloth, word other) {
    mask same = negated(no_lanes());
    if (has_levels(launch)) {
        same = level_of(launch, contact_radius_of(launch, cloth, other)) ==
               level_of(launch, splat(cloth_value(cloth, CLOTH_CONTACT_RADIUS)));
    }
    return same;
}

/* A lane whose list has ended gets itself. */
FUNCTION word neighbour_at(Launch launch, uint item, word count, uint rank) {
    return choose_word(count > rank, load_word(neighbours, rank * ARGUMENT_STRIDE + item),
                       lane_items(item));
}

#endif
