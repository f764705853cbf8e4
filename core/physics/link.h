/* The distance constraint, in XPBD (Macklin, Mueller and Chentanez 2016).
 *
 * With W = w_a + w_b, the host folds the compliance into stiffness = W / (W + compliance / h^2),
 * and the multiplier is kept as the length that it has closed, W lambda. A `pull` is the fraction
 * of the link's present length to close. */
#ifndef TRICOT_PHYSICS_LINK_H
#define TRICOT_PHYSICS_LINK_H

#include "core/physics/vector.h"

typedef struct {
    real a, b;
} LinkShares;

/* The fraction of its length by which a link exceeds `target`. */
FUNCTION real link_excess(real inverse, real target) {
    return 1.0f - target * inverse;
}

FUNCTION real link_pull(real inverse, real rest, real stiffness) {
    return link_excess(inverse, rest) * stiffness;
}

/* Nothing between `shortest` and `rest`. Without slack it equals link_pull. */
FUNCTION real slack_link_pull(real inverse, real shortest, real rest, real stiffness) {
    real stretch = link_excess(inverse, rest);
    real squeeze = lesser(splat(0.0f), link_excess(inverse, shortest));
    return choose(stretch > 0.0f, stretch, squeeze) * stiffness;
}

/* Takes off what the compliance gives back of earlier iterations' work. */
FUNCTION real relaxed_pull(real pull, real inverse, real stiffness, real closed) {
    return pull - (1.0f - stiffness) * closed * inverse;
}

/* Closes at least enough to bring the link within `longest`. */
FUNCTION real limited_pull(real pull, real inverse, real longest) {
    real overrun = link_excess(inverse, longest);
    return choose(overrun > 0.0f, greater(overrun, pull), pull);
}

/* The multiples of the span by which each end moves. `share` is w_a / W. */
FUNCTION LinkShares link_shares(real pull, real share) {
    LinkShares shares;
    shares.a = pull * share;
    shares.b = shares.a - pull;
    return shares;
}

#endif
