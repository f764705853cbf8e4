/* For each link of a colour: draws it towards its rest length. */
#include "core/kernels/common/correct.h"
#include "core/physics/link.h"

typedef struct {
    real pull;
    real closed; /* what to keep for the next iteration */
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
    real closed = splat(0.0f);
    if (has_flag(LAUNCH_RECALL)) {
        closed = load(link_closure, item);
        pull = relaxed_pull(pull, inverse, stiffness, closed);
    }
    LinkSolution solution;
    solution.closed = closed + pull * (squared(span) * inverse);
    solution.pull = pull;
    if (has_flag(LAUNCH_LIMITS)) {
        solution.pull = limited_pull(pull, inverse, load(link_longest, item));
    }
    return solution;
}

FUNCTION void links_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word slot_a = load_word(link_a, item);
    word slot_b = load_word(link_b, item);
    Particle a = gather_particle(slot_a);
    Particle b = gather_particle(slot_b);

    vec3 span = reach(a, b);
    LinkSolution solution = solve_link(launch, item, span);
    LinkShares shares = link_shares(solution.pull, load(link_share, item));

    if (has_flag(LAUNCH_KEEP)) {
        store(link_closure, item, solution.closed);
    }
    word listed = first_correction(launch, item, 2u);
    correct(launch, slot_a, a, listed, scaled(span, shares.a));
    correct(launch, slot_b, b, listed + 1u, scaled(span, shares.b));
}
