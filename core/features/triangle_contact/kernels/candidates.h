/* Which pairs between two leaves can collide at all. A set of pairs has a bit for each code. */
#ifndef TRICOT_TRIANGLE_CONTACT_CANDIDATES_H
#define TRICOT_TRIANGLE_CONTACT_CANDIDATES_H

#include "core/features/seams/kernels/welds.h"
#include "core/features/triangle_contact/kernels/pairs.h"

/* A bit for each of a triangle's corners that is not `slot`. */
FUNCTION word corners_other_than(Leaf face, word slot) {
    return bits_if(face.a != slot, 1u) | bits_if(face.b != slot, 2u) | bits_if(face.c != slot, 4u);
}

/* The four codes of one corner of a leaf: its edge against the partner's three, and its vertex
 * against the partner's face. `unlike` and `unlike_next` have a bit for each corner of the partner
 * that is not this corner, and not the next. */
FUNCTION word corner_codes(word owned, word their_edges, word unlike, word unlike_next) {
    word apart = unlike & unlike_next;
    word edges = apart & (apart >> 1u | apart << 2u) & their_edges;
    return (edges & bits_if((owned >> FIRST_EDGE_BIT & 1u) != 0u, 7u)) |
           bits_if((unlike == 7u) & ((owned & 1u) != 0u), 1u << WHOLE_FACE);
}

/* A bit for each code whose features the two leaves own, and which share no particle. */
FUNCTION word candidate_codes(Leaf own, Leaf theirs) {
    word a = corners_other_than(theirs, own.a);
    word b = corners_other_than(theirs, own.b);
    word c = corners_other_than(theirs, own.c);
    word their_edges = theirs.owned >> FIRST_EDGE_BIT;
    return corner_codes(own.owned, their_edges, a, b) |
           corner_codes(own.owned >> 1u, their_edges, b, c) << 4u |
           corner_codes(own.owned >> 2u, their_edges, c, a) << 8u |
           (a & b & c & theirs.owned) << 12u;
}

/* The index of the lowest bit that is set, among sixteen. */
FUNCTION word first_code(word codes) {
    word bit = codes & (0u - codes);
    return bits_if((bit & 0xaaaau) != 0u, 1u) | bits_if((bit & 0xccccu) != 0u, 2u) |
           bits_if((bit & 0xf0f0u) != 0u, 4u) | bits_if((bit & 0xff00u) != 0u, 8u);
}

FUNCTION mask shares_a_weld(Launch launch, Pair pair) {
    word a = gather_word(weld, pair.at.a);
    word b = gather_word(weld, pair.at.b);
    word c = gather_word(weld, pair.at.c);
    word d = gather_word(weld, pair.at.d);
    return welded(a, c) | welded(a, d) | (pair.edges & (welded(b, c) | welded(b, d))) |
           (negated(pair.edges) & welded(a, b));
}

/* The factor on a pair's thickness and activation distance. Features of one cloth that lie near
 * each other at rest must be free to, so their range shrinks to half that distance. The factor is
 * 0, for no contact, if they touch at rest or share a weld. */
FUNCTION real pair_scale(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs) {
    real scale = splat(1.0f);
    if (any_lane(mine.cloth == theirs.cloth)) {
        Stencil at_rest = gather_stencil(rest_position, pair.at);
        real gap = root(squared(weighted_span(at_rest, nearest_weights(at_rest, pair.edges))));
        real shrunk = min_real(0.5f * gap * reciprocal(touching_range(mine, theirs)), scale);
        scale =
            choose(mine.cloth == theirs.cloth, choose(shrunk > 0.005f, shrunk, splat(0.0f)), scale);
    }
    if (has_flag(LAUNCH_SEWN)) {
        scale = choose(shares_a_weld(launch, pair), splat(0.0f), scale);
    }
    return scale;
}

#endif
