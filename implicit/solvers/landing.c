/* The impulses of landing pairs, by Gauss-Seidel sweeps. */
#include "implicit/solvers/landing.h"

enum {
    SWEEPS = 16
};

/* The velocity that each of a pair's nodes gains from a unit impulse. */
static double share_of(const Problem *problem, const Grip *grip, uint32_t i) {
    const uint32_t node = grip->stencil.nodes[i];
    return problem->widths[node] > 0 ? grip->weights[i] / problem->masses[node] : 0;
}

static double inverse_mass(const Problem *problem, const Grip *grip) {
    double sum = 0;
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        sum += grip->weights[i] * share_of(problem, grip, i);
    }
    return sum;
}

static void push(const Problem *problem, const Grip *grip, Vector impulse, NodeArray values) {
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        Vector *value = &problem->nodes[values][grip->stencil.nodes[i]];
        *value = add_scaled(*value, impulse, share_of(problem, grip, i));
    }
}

/* Takes the normal part out of the pair's `values` less `origins`, and gives that impulse. */
static double cancel_approach(const Problem *problem, const Grip *grip, NodeArray values,
                              const Vector *origins) {
    const double impulse =
        -dot(tc_grip_motion(grip, problem->nodes[values], origins), grip->normal) /
        inverse_mass(problem, grip);
    push(problem, grip, scale(grip->normal, impulse), values);
    return impulse;
}

static void rub(Problem *problem, Grip *grip, double h) {
    const Vector rolling = tc_rolling_motion(&problem->friction, &problem->pairs, grip);
    const Vector sliding = tangential(
        add_scaled(tc_grip_motion(grip, problem->nodes[NODES_VELOCITY], NULL), rolling, -1 / h),
        grip->normal);
    const Vector total = limited(add_scaled(grip->rub, sliding, -1 / inverse_mass(problem, grip)),
                                 grip->coefficient * greater(grip->blow, 0));
    const Vector impulse = subtract(total, grip->rub);
    grip->rub = total;
    push(problem, grip, impulse, NODES_VELOCITY);
    push(problem, grip, impulse, NODES_VELOCITY_BEFORE);
    push(problem, grip, scale(impulse, -h), NODES_BEFORE);
}

/* Beside a pin, a small weight would turn the impulse into a great speed. */
static bool can_yield(const Problem *problem, const Grip *grip) {
    double share = 0;
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        share += problem->widths[grip->stencil.nodes[i]] > 0 ? fabs(grip->weights[i]) : 0;
    }
    return share > 0.1;
}

void tc_land(Problem *problem, double h) {
    Grip *grips = problem->friction.grips.data;
    const size_t count = LIST_COUNT(&problem->friction.grips, Grip);
    for (size_t turn = 0; turn < SWEEPS * count; turn++) {
        Grip *grip = &grips[turn % count];
        if (grip->touches && !grip->landed && can_yield(problem, grip)) {
            grip->blow += cancel_approach(problem, grip, NODES_VELOCITY, NULL);
            cancel_approach(problem, grip, NODES_VELOCITY_BEFORE, NULL);
            cancel_approach(problem, grip, NODES_BEFORE, problem->nodes[NODES_X]);
            rub(problem, grip, h);
        }
    }
    for (size_t i = 0; i < count; i++) {
        grips[i].landed = grips[i].touches;
    }
}
