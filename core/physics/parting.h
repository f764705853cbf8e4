/* A quick proof that most features of two triangles stay apart, from their corners' heights along
 * four axes of the first: its normal, and the normal of each of its edges.
 *
 * A set of pairs has a bit 4 i + j for part i of the first triangle and part j of the second. Part
 * 3 is the face. Against a face a corner is a vertex, and against a corner it is the edge from
 * there.
 */
#ifndef TRICOT_PHYSICS_PARTING_H
#define TRICOT_PHYSICS_PARTING_H

#include "core/physics/box.h"
#include "core/physics/facet.h"

/* A triangle at both ends of a straight motion. */
typedef struct {
    Facet from, to;
} Passage;

/* As seen from the first corner of `own`, so that only relative motion counts. */
FUNCTION Passage seen_from(Passage own, Passage passage) {
    Passage seen;
    seen.from = facet_from(own.from.a, passage.from);
    seen.to = facet_from(own.to.a, passage.to);
    return seen;
}

FUNCTION word bits_if(mask which, uint bits) {
    return choose_word(which, splat_word(bits), splat_word(0u));
}

FUNCTION vec3 corner_heights(vec3 axis, Facet facet) {
    return make3(inner(axis, facet.a), inner(axis, facet.b), inner(axis, facet.c));
}

/* The range of each corner's height, in x, y and z. */
FUNCTION Box height_ranges(vec3 axis, Passage passage) {
    vec3 first = corner_heights(axis, passage.from);
    vec3 last = corner_heights(axis, passage.to);
    return joined(make_box(first, first), make_box(last, last));
}

/* A bit for each of their corners that stays above this range, and 16 bits on for each below it. */
FUNCTION word corners_beyond(real low, real high, Box theirs) {
    return bits_if(theirs.low.x > high, 1u) | bits_if(theirs.low.y > high, 2u) |
           bits_if(theirs.low.z > high, 4u) | bits_if(theirs.high.x < low, 0x10000u) |
           bits_if(theirs.high.y < low, 0x20000u) | bits_if(theirs.high.z < low, 0x40000u);
}

/* The pairs that stay over `gap` apart along this axis. */
FUNCTION word parted_along(vec3 axis, Passage own, Passage other, real gap) {
    Box mine = height_ranges(axis, own);
    Box theirs = widened(height_ranges(axis, other), gap);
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
} PartingAxes;

FUNCTION PartingAxes parting_axes(Facet facet) {
    vec3 ab = direction_of(minus(facet.b, facet.a));
    vec3 ca = direction_of(minus(facet.a, facet.c));
    PartingAxes axes;
    axes.normal = direction_of(crossed(ca, ab));
    axes.ab = direction_of(crossed(ab, axes.normal));
    axes.bc = direction_of(crossed(minus(facet.c, facet.b), axes.normal));
    axes.ca = direction_of(crossed(ca, axes.normal));
    return axes;
}

/* Those of `pairs` that may come within `gap`. */
FUNCTION word unparted(word pairs, PartingAxes axes, Passage own, Passage other, real gap) {
    Passage mine = seen_from(own, own);
    Passage theirs = seen_from(own, other);
    word left = pairs;
    PartingAxes next = axes;
    LOOP for (uint tried = 0u; tried < 4u && any_lane(left != 0u); tried++) {
        left &= ~parted_along(next.ab, mine, theirs, gap);
        next.ab = next.bc;
        next.bc = next.ca;
        next.ca = next.normal;
    }
    return left;
}

/* The same pairs, with the two triangles swapped. */
FUNCTION word mirrored(word pairs) {
    word within = (pairs ^ pairs >> 3u) & 0x0a0au;
    word blocks = pairs ^ within ^ within << 3u;
    word across = (blocks ^ blocks >> 6u) & 0x00ccu;
    return blocks ^ across ^ across << 6u;
}

#endif
