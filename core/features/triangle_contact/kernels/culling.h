/* Culling: a separating axis test that rules out most of the 15 pairs between two swept triangles
 * at once. It tries four axes of the first triangle: the normals of its edges, then its own.
 *
 * Along a fixed axis each corner's height is linear in time, so its two ends bound it. A pair is
 * culled only if all of one feature's heights stay more than the gap above all of the other's. The
 * gap is widened by the floor of separating_axis.h, which covers the rounding of these heights too.
 * So the test may keep a pair that is safe, but never culls one that is not.
 *
 * Sets of pairs are those of pairs.h. */
#ifndef TRICOT_TRIANGLE_CONTACT_CULLING_H
#define TRICOT_TRIANGLE_CONTACT_CULLING_H

#include "core/features/triangle_contact/kernels/separating_axis.h"
#include "core/lang/aabb.h"
#include "core/lang/facet.h"

/* A triangle at both ends of a straight motion. */
typedef struct {
    Facet from, to;
} SweptTriangle;

FUNCTION SweptTriangle standing(Facet facet) {
    SweptTriangle swept;
    swept.from = facet;
    swept.to = facet;
    return swept;
}

/* As seen from a point that moves from `first` to `last`, so that only relative motion counts. */
FUNCTION SweptTriangle seen_from(vec3 first, vec3 last, SweptTriangle swept) {
    SweptTriangle seen;
    seen.from = facet_from(first, swept.from);
    seen.to = facet_from(last, swept.to);
    return seen;
}

FUNCTION real facet_extent(Facet facet) {
    return max_real(taxicab_length(facet.a),
                    max_real(taxicab_length(facet.b), taxicab_length(facet.c)));
}

FUNCTION real swept_extent(SweptTriangle swept) {
    return max_real(facet_extent(swept.from), facet_extent(swept.to));
}

FUNCTION vec3 corner_heights(vec3 axis, Facet facet) {
    return make3(dot3(axis, facet.a), dot3(axis, facet.b), dot3(axis, facet.c));
}

/* The range of each corner's height through the motion: corner a's in x, b's in y and c's in z. */
FUNCTION Aabb height_ranges(vec3 axis, SweptTriangle swept) {
    return aabb_between(corner_heights(axis, swept.from), corner_heights(axis, swept.to));
}

/* Bits 0 to 2 are their corners that stay above `high`, and bits 16 to 18 those below `low`. */
FUNCTION word corners_beyond(real low, real high, Aabb theirs) {
    return bits_if(theirs.low.x > high, 1u) | bits_if(theirs.low.y > high, 2u) |
           bits_if(theirs.low.z > high, 4u) | bits_if(theirs.high.x < low, 0x10000u) |
           bits_if(theirs.high.y < low, 0x20000u) | bits_if(theirs.high.z < low, 0x40000u);
}

/* An axis, and the ranges of the first triangle's corners along it. */
typedef struct {
    vec3 axis;
    Aabb heights;
} Slab;

FUNCTION Slab slab_along(vec3 axis, SweptTriangle swept) {
    Slab slab;
    slab.axis = axis;
    slab.heights = height_ranges(axis, swept);
    return slab;
}

/* The pairs that stay more than `gap` apart along the axis. Bit 4 i + j of `corners` says that
 * their corner j stays above own corner i, and the upper half says the same for below. An edge is
 * beyond something if both its corners are, and a face if all three are: those are the shifted
 * ANDs. */
FUNCTION word separated_along(Slab slab, SweptTriangle other, real gap) {
    Aabb mine = slab.heights;
    Aabb theirs = widened(height_ranges(slab.axis, other), gap);
    word corners = corners_beyond(mine.low.x, mine.high.x, theirs) |
                   corners_beyond(mine.low.y, mine.high.y, theirs) << 4u |
                   corners_beyond(mine.low.z, mine.high.z, theirs) << 8u;
    word their_edges = corners & ((corners >> 1u & 0x03330333u) | (corners << 2u & 0x04440444u));
    word edges =
        their_edges & ((their_edges >> 4u & 0x00770077u) | (their_edges << 8u & 0x07000700u));
    word their_face = (their_edges & their_edges >> 1u & 0x01110111u) << 3u;
    word own_face = (corners & corners >> 4u & corners >> 8u & 0x00070007u) << 12u;
    word pairs = edges | their_face | own_face;
    return pairs | pairs >> 16u;
}

/* All that culling needs of the first triangle, which serves for each of its partners. */
typedef struct {
    vec3 first, last; /* the ends of the viewpoint's motion */
    real extent;
    Slab ab, bc, ca, normal;
} Slabs;

/* The viewpoint moves from the triangle's first corner to `last`. */
FUNCTION Slabs slabs_of(SweptTriangle own, vec3 last) {
    SweptTriangle seen = seen_from(own.from.a, last, own);
    vec3 ab = direction_of(minus(own.from.b, own.from.a));
    vec3 ca = direction_of(minus(own.from.a, own.from.c));
    vec3 normal = direction_of(cross3(ca, ab));
    Slabs slabs;
    slabs.first = own.from.a;
    slabs.last = last;
    slabs.extent = swept_extent(seen);
    slabs.ab = slab_along(direction_of(cross3(ab, normal)), seen);
    slabs.bc = slab_along(direction_of(cross3(minus(own.from.c, own.from.b), normal)), seen);
    slabs.ca = slab_along(direction_of(cross3(ca, normal)), seen);
    slabs.normal = slab_along(normal, seen);
    return slabs;
}

/* Those of `pairs` that may come within `gap`. */
FUNCTION word unseparated(word pairs, Slabs own, SweptTriangle other, real gap) {
    SweptTriangle theirs = seen_from(own.first, own.last, other);
    real room = gap + (own.extent + swept_extent(theirs)) * (FLOOR_GAP * ROUNDING);
    word left = pairs & ~separated_along(own.ab, theirs, room);
    left &= ~separated_along(own.bc, theirs, room);
    left &= ~separated_along(own.ca, theirs, room);
    if (any_lane(left != 0u)) {
        left &= ~separated_along(own.normal, theirs, room);
    }
    return left;
}

#endif
