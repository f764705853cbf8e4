/* Which pairs between two leaves can collide at all. A set of pairs has a bit for each code. */
#ifndef TRICOT_TRIANGLE_CONTACT_CANDIDATES_H
#define TRICOT_TRIANGLE_CONTACT_CANDIDATES_H

#include "core/features/seams/kernels/welds.h"
#include "core/features/surfaces/kernels/filter.h"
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
FUNCTION real rest_scale(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs, mask asked) {
    real scale = splat(1.0f);
    mask same = asked & (mine.cloth == theirs.cloth);
    if (any_lane(same)) {
        Parting rest = separating_axis(gather_stencil(rest_position, pair.at), pair.edges, same);
        real placed = taxicab(gather3(rest_position, pair.at.c)) * (0.25f * ROUNDING);
        real shrunk = min_real(0.5f * rest.gap * reciprocal(touching_range(mine, theirs)), scale);
        scale = choose(
            same, choose(rest.gap > 2.0f * FLOOR_GAP * rest.rounding + placed, shrunk, splat(0.0f)),
            scale);
    }
    if (has_flag(LAUNCH_SEWN)) {
        scale = choose(shares_a_weld(launch, pair), splat(0.0f), scale);
    }
    return scale;
}

/* The same, but also 0 for a pair that is let through: a loose vertex and a face that has a tangled
 * corner, or an edge with a loose end and one with a tangled end. No other vertex can change sides,
 * so a tangle does not spread. */
FUNCTION real pair_scale(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs, mask asked) {
    real scale = rest_scale(launch, pair, mine, theirs, asked);
    if (has_tangles(launch)) {
        word b = gather_word(tangled, pair.at.b);
        word upper = gather_word(tangled, pair.at.a) | choose_word(pair.edges, b, splat_word(0u));
        word lower = gather_word(tangled, pair.at.c) | gather_word(tangled, pair.at.d) |
                     choose_word(pair.edges, splat_word(0u), b);
        mask loose = (upper == LOOSE) | (pair.edges & (lower == LOOSE));
        scale = choose(loose & (upper != 0u) & (lower != 0u), splat(0.0f), scale);
    }
    return scale;
}

#endif
