/* Which candidates of the spatial hash become neighbours (docs/physics.md, Neighbours).
 *
 * Each lane has a particle of its own, the seeker, and all lanes judge the same candidate. Weave
 * neighbours, which lie next to each other in the cloth at rest, never collide. */
#ifndef TRICOT_PARTICLE_CONTACT_CANDIDATES_H
#define TRICOT_PARTICLE_CONTACT_CANDIDATES_H

#include "core/features/particle_contact/kernels/hash.h"
#include "core/features/seams/kernels/welds.h"
#include "core/features/surfaces/kernels/filter.h"
#include "core/lang/fans.h"

typedef struct {
    word slot, cloth, level;
    HashPoint centre;
    vec3 travel; /* in half a step */
    vec3 rest;
    real radius, weave, layer; /* its cloth's */
} Seeker;

FUNCTION Seeker seeker_at(Launch launch, word slot, HashPoint centre) {
    Seeker own;
    own.slot = slot;
    own.cloth = gather_word(block_cloth, slot / BLOCK_SLOTS);
    own.centre = centre;
    own.travel = half_step_travel(launch, gather3(displacement, slot));
    own.rest = gather3(rest_position, slot);
    own.radius = gather_cloth_value(own.cloth, CLOTH_CONTACT_RADIUS);
    own.level = level_of(launch, own.radius);
    own.weave = gather_cloth_value(own.cloth, CLOTH_WEAVE);
    own.layer = gather_cloth_value(own.cloth, CLOTH_LAYER);
    return own;
}

/* The table has room for the cloths' padding too, which is never filed. */
FUNCTION uint filed_entries(Launch launch) {
    return fetch(bucket_start, bucket_mask(launch) + 1u);
}

FUNCTION HashPoint member_point(Launch launch, uint entry) {
    real4 element = fetch(member_points, entry);
    return as_hash_point(
        make4(splat(element.x), splat(element.y), splat(element.z), splat(element.w)));
}

FUNCTION real radius_of(Launch launch, uint slot) {
    return splat(cloth_value(cloth_of(slot), CLOTH_CONTACT_RADIUS));
}

/* The first cull, of a candidate whose contact radius is at most `widest`. */
FUNCTION mask within_reach(Seeker own, HashPoint theirs, real widest) {
    real range =
        min_real(own.centre.reach + theirs.reach, (own.radius + widest) * (1.001f * SEARCH_REACH));
    return squared(minus(theirs.place, own.centre.place)) < range * range;
}

/* The greatest contact radius in each lane's level. */
FUNCTION real widest_in_level(Launch launch, word level) {
    return as_hash_level(gather4(hash_levels, level)).radius;
}

/* The table holds every level's particles, so a search of one finds some of the others'. */
FUNCTION mask in_level(Launch launch, uint other, word level) {
    return level_of(launch, radius_of(launch, other)) == level;
}

/* Two particles' distance at rest, and the distance within which they may be weave neighbours,
 * which is 0 for different cloths. Both are squared. */
typedef struct {
    real at_rest;
    real weave;
} RestDistances;

FUNCTION RestDistances rest_distances(Launch launch, Seeker own, uint other) {
    real4 theirs = fetch(rest_position, other);
    RestDistances rest;
    rest.at_rest =
        squared(minus(make3(splat(theirs.x), splat(theirs.y), splat(theirs.z)), own.rest));
    rest.weave = choose(own.cloth == cloth_of(other), own.weave, splat(0.0f));
    return rest;
}

/* False for a pair that is so near at rest that it is weave, whatever the triangles say. */
FUNCTION mask beyond_weave(Seeker own, RestDistances rest) {
    return rest.at_rest >= min_real(rest.weave, own.layer);
}

/* Whether a pair is weave if it shares a triangle. */
FUNCTION mask triangles_decide(RestDistances rest) {
    return rest.at_rest < rest.weave;
}

/* Whether two particles come within a squared distance, if they are `span` apart in mid-step and
 * move by `travel` relative to each other in either half of it. At the time t from -1 to 1 when
 * they are nearest, the squared distance has fallen by |t| (2 |span . travel| - |t| travel^2). Both
 * sides are multiplied by travel^2, which spares a reciprocal. */
FUNCTION mask comes_within(vec3 span, vec3 travel, real limit) {
    real excess = squared(span) - limit;
    real closing = magnitude(dot3(span, travel));
    real when = min_real(closing, squared(travel));
    return (excess < 0.0f) | (excess * squared(travel) + TINY < when * (2.0f * closing - when));
}

/* Whether a pair passes near enough within the step. Fast cloth that hits something pleats up
 * within the step, which no velocity predicts, so there the ring just outside the weave counts
 * too. */
FUNCTION mask passes_near(Launch launch, Seeker own, uint other, HashPoint theirs,
                          RestDistances rest) {
    real apart = own.radius + radius_of(launch, other);
    real4 moved = fetch(displacement, other);
    vec3 travel = half_step_travel(launch, make3(splat(moved.x), splat(moved.y), splat(moved.z)));
    vec3 span = minus(theirs.place, own.centre.place);
    mask pleats = (own.centre.reach + theirs.reach >= ENDLESS) & (rest.at_rest < 2.0f * rest.weave);
    return (squared(span) < apart * apart * (SEARCH_REACH * SEARCH_REACH)) &
           (comes_within(span, minus(travel, own.travel), apart * apart * LISTED_APPROACH) |
            pleats);
}

FUNCTION mask among_corners(Corners at, uint slot) {
    return (at.a == slot) | (at.b == slot) | (at.c == slot);
}

FUNCTION mask share_a_triangle(Launch launch, mask asked, word own, uint other) {
    word entry = gather_word(fan_start, own);
    word end = choose_word(asked, gather_word(fan_end, own), entry);
    word matches = splat_word(0u);
    LOOP for (; any_lane(entry < end); entry += 1u) {
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, entry < end));
        matches |= bits_if((entry < end) & among_corners(at, other), 1u);
    }
    return matches != 0u;
}

FUNCTION real rest_distance(Launch launch, word a, word b) {
    return root(squared(minus(gather3(rest_position, a), gather3(rest_position, b))));
}

/* The rest distance from one welded particle to the nearest that is welded to another, in its own
 * cloth. */
FUNCTION real along_seam(Launch launch, mask asked, word own, word other) {
    real least = splat(ENDLESS);
    word mate = choose_word(asked, gather_word(next_in_weld, other), other);
    LOOP while (any_lane(mate != other)) {
        mask beside = (mate != other) & (gather_word(block_cloth, mate / BLOCK_SLOTS) ==
                                         gather_word(block_cloth, own / BLOCK_SLOTS));
        least = choose(beside, min_real(rest_distance(launch, own, mate), least), least);
        mate = choose_word(mate != other, gather_word(next_in_weld, mate), other);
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

/* Those of the lanes `asked` whose pair is not masked out, welded, or weave by way of a seam. */
FUNCTION mask may_collide(Launch launch, mask asked, Seeker own, uint other) {
    mask meets = asked;
    if (has_flag(LAUNCH_SEWN)) {
        real apart = own.radius + radius_of(launch, other);
        meets =
            meets & negated(welded(splat_word(fetch(weld, other)), gather_word(weld, own.slot)));
        meets = meets & negated(woven_by_seam(launch, meets, own.slot, splat_word(other), apart));
    }
    return meets & cloths_meet(launch, own.cloth, splat_word(cloth_of(other)));
}

/* Whether to list a candidate that is within_reach. The cheap tests come first. */
FUNCTION mask is_neighbour(Launch launch, Seeker own, uint other, HashPoint theirs) {
    RestDistances rest = rest_distances(launch, own, other);
    mask meets = beyond_weave(own, rest);
    if (any_lane(meets)) {
        meets = meets & passes_near(launch, own, other, theirs, rest);
    }
    mask doubtful = meets & triangles_decide(rest);
    if (any_lane(doubtful)) {
        meets = meets & negated(share_a_triangle(launch, doubtful, own.slot, other));
    }
    if (any_lane(meets)) {
        meets = may_collide(launch, meets, own, other);
    }
    return meets;
}

#endif
