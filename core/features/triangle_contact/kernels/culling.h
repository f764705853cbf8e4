/* Culling: a separating axis test that rules out most of the 15 pairs between two swept triangles
 * at once. It tries four axes of the first triangle: the normals of its edges, then its own.
 *
 * Along a fixed axis each corner's height is linear in time, so its two ends bound it. A pair is
 * culled only if all of one feature's heights stay more than the gap above all of the other's. The
 * gap is widened by the floor of separating_axis.h, which covers the rounding of these heights too.
 * So the test may keep a pair that is safe, but never culls one that is not.
 *
 * A set of pairs has a bit for each code of pairs.h. */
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

/* As seen from the first corner of `own`, so that only relative motion counts. */
FUNCTION SweptTriangle seen_from(SweptTriangle own, SweptTriangle swept) {
    SweptTriangle seen;
    seen.from = facet_from(own.from.a, swept.from);
    seen.to = facet_from(own.to.a, swept.to);
    return seen;
}

FUNCTION real facet_extent(Facet facet) {
    return max_real(taxicab(facet.a), max_real(taxicab(facet.b), taxicab(facet.c)));
}

FUNCTION real swept_extent(SweptTriangle swept) {
    return max_real(facet_extent(swept.from), facet_extent(swept.to));
}

FUNCTION vec3 corner_heights(vec3 axis, Facet facet) {
    return make3(dot3(axis, facet.a), dot3(axis, facet.b), dot3(axis, facet.c));
}

/* The range of each corner's height through the motion: corner a's in x, b's in y and c's in z. */
FUNCTION Aabb height_ranges(vec3 axis, SweptTriangle swept) {
    vec3 first = corner_heights(axis, swept.from);
    vec3 last = corner_heights(axis, swept.to);
    return aabb_union(make_aabb(first, first), make_aabb(last, last));
}

/* Bits 0 to 2 are their corners that stay above `high`, and bits 16 to 18 those below `low`. */
FUNCTION word corners_beyond(real low, real high, Aabb theirs) {
    return bits_if(theirs.low.x > high, 1u) | bits_if(theirs.low.y > high, 2u) |
           bits_if(theirs.low.z > high, 4u) | bits_if(theirs.high.x < low, 0x10000u) |
           bits_if(theirs.high.y < low, 0x20000u) | bits_if(theirs.high.z < low, 0x40000u);
}

/* The pairs that stay more than `gap` apart along this axis. Bit 4 i + j of `corners` says that
 * their corner j stays above own corner i, and the upper half says the same for below. An edge is
 * beyond something if both its corners are, and a face if all three are: those are the shifted
 * ANDs. */
FUNCTION word separated_along(vec3 axis, SweptTriangle own, SweptTriangle other, real gap) {
    Aabb mine = height_ranges(axis, own);
    Aabb theirs = widened(height_ranges(axis, other), gap);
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

typedef struct {
    vec3 normal, ab, bc, ca;
} SeparatingAxes;

FUNCTION SeparatingAxes separating_axes(Facet facet) {
    vec3 ab = direction_of(minus(facet.b, facet.a));
    vec3 ca = direction_of(minus(facet.a, facet.c));
    SeparatingAxes axes;
    axes.normal = direction_of(cross3(ca, ab));
    axes.ab = direction_of(cross3(ab, axes.normal));
    axes.bc = direction_of(cross3(minus(facet.c, facet.b), axes.normal));
    axes.ca = direction_of(cross3(ca, axes.normal));
    return axes;
}

/* Those of `pairs` that may come within `gap`, as seen from the first corner of `viewer`. */
FUNCTION word unseparated(word pairs, SeparatingAxes axes, SweptTriangle viewer, SweptTriangle own,
                          SweptTriangle other, real gap) {
    SweptTriangle mine = seen_from(viewer, own);
    SweptTriangle theirs = seen_from(viewer, other);
    real room = gap + (swept_extent(mine) + swept_extent(theirs)) * (FLOOR_GAP * ROUNDING);
    word left = pairs;
    SeparatingAxes next = axes;
    LOOP for (uint tried = 0u; tried < 4u && any_lane(left != 0u); tried++) {
        left &= ~separated_along(next.ab, mine, theirs, room);
        next.ab = next.bc;
        next.bc = next.ca;
        next.ca = next.normal;
    }
    return left;
}

/* The same pairs with the two triangles swapped: the transpose of a 4 x 4 matrix of bits. */
FUNCTION word mirrored(word pairs) {
    word within = (pairs ^ pairs >> 3u) & 0x0a0au;
    word blocks = pairs ^ within ^ within << 3u;
    word across = (blocks ^ blocks >> 6u) & 0x00ccu;
    return blocks ^ across ^ across << 6u;
}

#endif
