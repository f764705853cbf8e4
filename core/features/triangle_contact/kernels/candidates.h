/* Which pairs between two leaves can collide at all. */
#ifndef TRICOT_TRIANGLE_CONTACT_CANDIDATES_H
#define TRICOT_TRIANGLE_CONTACT_CANDIDATES_H

#include "core/features/seams/kernels/welds.h"
#include "core/features/surfaces/kernels/filter.h"
#include "core/features/triangle_contact/kernels/pairs.h"

/* The pairs in which the partner's feature has this particle. A corner is in the face, in its own
 * vertex and in two edges. */
FUNCTION word pairs_with(Leaf theirs, word slot) {
    return bits_if(theirs.a == slot, PAIRS_OF_FACE | PAIRS_OF_VERTEX | 5u * PAIRS_OF_EDGE) |
           bits_if(theirs.b == slot, PAIRS_OF_FACE | 2u * PAIRS_OF_VERTEX | 3u * PAIRS_OF_EDGE) |
           bits_if(theirs.c == slot, PAIRS_OF_FACE | 4u * PAIRS_OF_VERTEX | 6u * PAIRS_OF_EDGE);
}

/* The pairs whose features the two leaves own, and which share no particle. The three constants
 * are those of pairs_with, mirrored. */
FUNCTION word candidate_codes(Leaf own, Leaf theirs) {
    word joined = (pairs_with(theirs, own.a) & 0x770fu) | (pairs_with(theirs, own.b) & 0x70f7u) |
                  (pairs_with(theirs, own.c) & 0x7f70u);
    return own.owned >> 16u & theirs.owned & ~joined;
}

/* The index of the lowest bit that is set, or 0 if none is. */
FUNCTION word lowest_bit(word bits) {
    word bit = bits & (0u - bits);
    return bits_if((bit & 0xaaaaaaaau) != 0u, 1u) | bits_if((bit & 0xccccccccu) != 0u, 2u) |
           bits_if((bit & 0xf0f0f0f0u) != 0u, 4u) | bits_if((bit & 0xff00ff00u) != 0u, 8u) |
           bits_if((bit & 0xffff0000u) != 0u, 16u);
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
        SeparatingAxis rest =
            separating_axis(gather_stencil(rest_position, pair.at), pair.edges, same);
        real placed = taxicab_length(gather3(rest_position, pair.at.c)) * (0.25f * ROUNDING);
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
