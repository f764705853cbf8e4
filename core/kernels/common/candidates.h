/* Which pairs between two leaves can collide. */
#ifndef TRICOT_KERNELS_CANDIDATES_H
#define TRICOT_KERNELS_CANDIDATES_H

#include "core/kernels/common/pairs.h"
#include "core/physics/parting.h"

/* A bit for each of a triangle's corners that is not `slot`. */
FUNCTION word corners_other_than(Corners face, word slot) {
    return bits_if(face.a != slot, 1u) | bits_if(face.b != slot, 2u) | bits_if(face.c != slot, 4u);
}

/* The four codes of one corner of a leaf. `unlike` and `unlike_next` are the partner's corners that
 * are not this one, and not the next. */
FUNCTION word corner_codes(word owned, word their_edges, word unlike, word unlike_next) {
    word apart = unlike & unlike_next;
    word edges = apart & (apart >> 1u | apart << 2u) & their_edges;
    return (edges & bits_if((owned >> FIRST_EDGE_BIT & 1u) != 0u, 7u)) |
           bits_if((unlike == 7u) & ((owned & 1u) != 0u), 1u << WHOLE_FACE);
}

/* A bit for each code whose features the two leaves own, and which share no particle. */
FUNCTION word candidate_codes(Corners own, Corners theirs) {
    word a = corners_other_than(theirs, own.a);
    word b = corners_other_than(theirs, own.b);
    word c = corners_other_than(theirs, own.c);
    word their_edges = theirs.d >> FIRST_EDGE_BIT;
    return corner_codes(own.d, their_edges, a, b) |
           corner_codes(own.d >> 1u, their_edges, b, c) << 4u |
           corner_codes(own.d >> 2u, their_edges, c, a) << 8u | (a & b & c & theirs.d) << 12u;
}

/* The index of the lowest bit that is set, among sixteen. */
FUNCTION word first_code(word codes) {
    word bit = codes & (0u - codes);
    return bits_if((bit & 0xaaaau) != 0u, 1u) | bits_if((bit & 0xccccu) != 0u, 2u) |
           bits_if((bit & 0xf0f0u) != 0u, 4u) | bits_if((bit & 0xff00u) != 0u, 8u);
}

FUNCTION mask sewn_together(Launch launch, Pair pair) {
    word a = gather_word(knot, pair.at.a);
    word b = gather_word(knot, pair.at.b);
    word c = gather_word(knot, pair.at.c);
    word d = gather_word(knot, pair.at.d);
    return (a == c) | (a == d) | (pair.edges & ((b == c) | (b == d))) |
           (negated(pair.edges) & (a == b));
}

/* Features that lie near each other at rest must be free to, so their contact shrinks to half that
 * distance. Those that touch at rest, or that a stitch joins, have none. */
FUNCTION real pair_scale(Launch launch, Pair pair, vec4 mine, vec4 theirs) {
    real scale = splat(1.0f);
    if (any_lane(mine.w == theirs.w)) {
        Figure at_rest = gather_figure(rest_position, pair.at);
        real gap = root(squared(weighted_span(at_rest, nearest_weights(at_rest, pair.edges))));
        real shrunk = lesser(0.5f * gap * reciprocal(touching_range(mine, theirs)), scale);
        scale = choose(mine.w == theirs.w, choose(shrunk > 0.005f, shrunk, splat(0.0f)), scale);
    }
    if (has_flag(LAUNCH_SEWN)) {
        scale = choose(sewn_together(launch, pair), splat(0.0f), scale);
    }
    return scale;
}

#endif
