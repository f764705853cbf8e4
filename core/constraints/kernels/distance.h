/* The distance constraint in XPBD (Macklin, Mueller and Chentanez 2016), which links, coarse links
 * and stitches share.
 *
 * With W = w_a + w_b, the host folds the compliance into stiffness = W / (W + compliance / h^2).
 * The Lagrange multiplier is stored scaled, as -W lambda: the length that has been closed so far. A
 * `pull` is the fraction of the present length to close, and `inverse` is 1 over that length. */
#ifndef TRICOT_CONSTRAINTS_DISTANCE_H
#define TRICOT_CONSTRAINTS_DISTANCE_H

#include "core/lang/vector.h"

typedef struct {
    real a, b;
} LinkShares;

typedef struct {
    real square;
    real inverse; /* large but finite for a span of zero */
} LinkLength;

/* The inverse is not ready until finish_length. A pipeline has other work to do in between. */
FUNCTION LinkLength begin_length(real square) {
    LinkLength begun;
    begun.square = square + TINY;
    begun.inverse = begin_reciprocal_root(begun.square);
    return begun;
}

FUNCTION LinkLength finish_length(LinkLength begun) {
    LinkLength measured;
    measured.square = begun.square;
    measured.inverse = finish_reciprocal_root(begun.square, begun.inverse);
    return measured;
}

FUNCTION LinkLength length_from_square(real square) {
    return finish_length(begin_length(square));
}

FUNCTION LinkLength link_length(vec3 span) {
    return length_from_square(squared(span));
}

/* The fraction of its length by which a link exceeds `target`. */
FUNCTION real link_excess(real inverse, real target) {
    return 1.0f - target * inverse;
}

FUNCTION real link_pull(real inverse, real rest, real stiffness) {
    return link_excess(inverse, rest) * stiffness;
}

/* No pull while the length is between `shortest` and `rest`. Without slack it equals link_pull. */
FUNCTION real slack_link_pull(real inverse, real shortest, real rest, real stiffness) {
    real stretch = link_excess(inverse, rest);
    real squeeze = min_real(splat(0.0f), link_excess(inverse, shortest));
    return choose(stretch > 0.0f, stretch, squeeze) * stiffness;
}

/* XPBD's compliance term: takes off what the multiplier of earlier iterations already supplies. */
FUNCTION real relaxed_pull(real pull, real inverse, real stiffness, real multiplier) {
    return pull - (1.0f - stiffness) * multiplier * inverse;
}

/* Closes at least enough to bring the link within `longest`. */
FUNCTION real limited_pull(real pull, real inverse, real longest) {
    real overrun = link_excess(inverse, longest);
    return choose(overrun > 0.0f, max_real(overrun, pull), pull);
}

/* The multiples of the span by which each end moves. `share` is w_a / W. */
FUNCTION LinkShares link_shares(real pull, real share) {
    LinkShares shares;
    shares.a = pull * share;
    shares.b = shares.a - pull;
    return shares;
}

#endif
