/* A link's equations (docs/physics.md, Links), wherever its two particles are kept. */
#ifndef TRICOT_LINKS_LINK_H
#define TRICOT_LINKS_LINK_H

#include "core/constraints/kernels/distance.h"
#include "core/constraints/kernels/xpbd.h"

/* The part of its length by which a link can buckle. */
#define LINK_WRINKLE 0.03125f

typedef struct {
    real pull;
    real multiplier; /* for the next iteration */
} LinkSolution;

/* The pull of a link's spring alone. */
FUNCTION real elastic_pull(Launch launch, uint item, real inverse) {
    real rest = load(link_rest, item);
    real stiffness = load(link_stiffness, item);
    real pull;
    if (has_flag(LAUNCH_LIMITS)) {
        pull = slack_link_pull(inverse, load(link_shortest, item), rest, stiffness);
    } else {
        pull = link_pull(inverse, rest, stiffness);
    }
    return pull;
}

/* Keeps the multiplier within the link's caps. A link that has buckled by LINK_WRINKLE is stiff
 * again. */
FUNCTION real capped_pull(Launch launch, uint item, real pull, real inverse, real multiplier) {
    real excess = link_excess(inverse, load(link_rest, item) * (1.0f - LINK_WRINKLE));
    real crushed = min_real(splat(0.0f), excess) * load(link_stiffness, item);
    return clamped(pull, crushed - (load(link_most_push, item) + multiplier) * inverse,
                   (load(link_most_pull, item) - multiplier) * inverse);
}

/* `rate` is the span's change in this substep dotted with the span, and `damping` is damping_of's.
 * Both count only under LAUNCH_DAMPED. */
FUNCTION LinkSolution solve_damped_link(Launch launch, uint item, LinkLength span, real rate,
                                        real damping) {
    real inverse = span.inverse;
    real stiffness = load(link_stiffness, item);
    real elastic = elastic_pull(launch, item, inverse);
    real pull = elastic;
    real multiplier = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        multiplier = load(link_multiplier, item);
        pull = relaxed_pull(pull, inverse, stiffness, multiplier);
    }
    if (has_flag(LAUNCH_DAMPED)) {
        /* A slack link is not damped. */
        real viscous = damping * stiffness;
        if (has_flag(LAUNCH_LIMITS)) {
            viscous = choose(elastic == 0.0f, splat(0.0f), viscous);
        }
        pull = (pull + viscous * (rate * inverse * inverse)) * reciprocal(1.0f + viscous);
    }
    if (has_flag(LAUNCH_CAPPED)) {
        pull = capped_pull(launch, item, pull, inverse, multiplier);
    }
    LinkSolution solution;
    solution.multiplier = multiplier + pull * (span.square * inverse);
    solution.pull = pull;
    if (has_flag(LAUNCH_LIMITS)) {
        solution.pull = limited_pull(pull, inverse, load(link_longest, item));
    }
    return solution;
}

FUNCTION LinkSolution solve_link(Launch launch, uint item, LinkLength span) {
    return solve_damped_link(launch, item, span, splat(0.0f), splat(0.0f));
}

typedef struct {
    vec3 a, b; /* what to add to each end's displacement */
    real multiplier;
} LinkMoves;

FUNCTION LinkMoves link_moves(Launch launch, uint item, Particle a, Particle b) {
    vec3 span = span_of(a, b);
    real damping = splat(0.0f);
    if (has_flag(LAUNCH_DAMPED)) {
        real stiffness = load(link_stiffness, item);
        damping = damping_of(launch, load_word(link_a, item), stiffness, 1.0f - stiffness);
    }
    LinkSolution solution =
        solve_damped_link(launch, item, link_length(span),
                          dot3(minus(b.displacement, a.displacement), span), damping);
    LinkShares shares = link_shares(solution.pull, load(link_share, item));
    LinkMoves moves;
    moves.a = scaled(span, shares.a);
    moves.b = scaled(span, shares.b);
    moves.multiplier = solution.multiplier;
    return moves;
}

#endif
