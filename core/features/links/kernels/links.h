/* For each link of a colour: draws it towards its rest length (docs/physics.md, Links). */
#include "core/constraints/kernels/distance.h"
#include "core/constraints/kernels/xpbd.h"

typedef struct {
    real pull;
    real multiplier; /* for the next iteration */
} LinkSolution;

FUNCTION LinkSolution solve_link(Launch launch, uint item, vec3 span) {
    real inverse = inverse_length(span);
    real rest = load(link_rest, item);
    real stiffness = load(link_stiffness, item);
    real pull;
    if (has_flag(LAUNCH_LIMITS)) {
        pull = slack_link_pull(inverse, load(link_shortest, item), rest, stiffness);
    } else {
        pull = link_pull(inverse, rest, stiffness);
    }
    real multiplier = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        multiplier = load(link_multiplier, item);
        pull = relaxed_pull(pull, inverse, stiffness, multiplier);
    }
    LinkSolution solution;
    solution.multiplier = multiplier + pull * (squared(span) * inverse);
    solution.pull = pull;
    if (has_flag(LAUNCH_LIMITS)) {
        solution.pull = limited_pull(pull, inverse, load(link_longest, item));
    }
    return solution;
}

FUNCTION void links_kernel(Launch launch, uint item) {
    Corner a = gather_massless(launch, item, load_word(link_a, item), 0u, 2u);
    Corner b = gather_massless(launch, item, load_word(link_b, item), 1u, 2u);
    vec3 span = edge_of(a, b);
    LinkSolution solution = solve_link(launch, item, span);
    LinkShares shares = link_shares(solution.pull, load(link_share, item));

    keep_multiplier(link_multiplier, item, solution.multiplier);
    move_corner(launch, a, scaled(span, shares.a));
    move_corner(launch, b, scaled(span, shares.b));
}
