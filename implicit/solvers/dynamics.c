/* Dynamics, by the backward differentiation formula of order 2 (BDF2):
 *
 *     v = (3 x - 4 x_1 + x_2) / 2h        M (3 v - 4 v_1 + v_2) / 2h = f(x, v)
 *
 * A substep without a history takes one step of backward Euler, which keeps the order. So does one
 * in which a rigid term comes to a stop, since BDF2 would throw it back. */
#include "implicit/solvers/converge.h"
#include "implicit/solvers/landing.h"
#include "implicit/solvers/newton.h"
#include "implicit/solvers/solvers.h"

#include <string.h>

/* In spacings: how far cloth that sticks gives. */
#define FRICTION_GIVE 3e-5
/* s. A rigid term's error is made good in the next substep, so in shorter ones it must be less. */
#define USUAL_SUBSTEP (1.0 / 240)
/* An impact counts if its work is over this part of what backward Euler would lose in the
 * substep. */
#define LEAST_IMPACT 0.1
/* A rigid term's first penalty is the stiffness with which inertia holds the whole cloth, and so
 * many times the tension that it bears. */
#define PENALTY 1e3

/* After an impact, one substep takes the rest of the speed, and one takes it from the history. */
enum {
    RECOVERY = 2
};

/* Sets the terms up to step from START, by BDF2 or else by backward Euler. */
static void choose_formula(Problem *problem, double h, bool second_order) {
    Vector *const *nodes = problem->nodes;
    const double older = second_order ? -1.0 / 3 : 0;
    const double rate = second_order ? 1.5 / h : 1 / h;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const Vector velocity =
            interpolate(nodes[NODES_VELOCITY][node], nodes[NODES_VELOCITY_BEFORE][node], older);
        nodes[NODES_LAGGED][node] =
            interpolate(nodes[NODES_START][node], nodes[NODES_BEFORE][node], older);
        nodes[NODES_COASTING][node] = add_scaled(nodes[NODES_LAGGED][node], velocity, 1 / rate);
    }
    problem->cloth.substep = h;
    problem->tactics.reusable &= problem->cloth.regime.rate == rate;
    problem->cloth.regime =
        (Regime){.rate = rate,
                 .penalty = problem->mass / (h * h) + PENALTY * problem->tension,
                 .cap = INFINITY,
                 .tension = problem->tension};
    tc_relax_penalties(problem);
    if (second_order) {
        tc_assemble(problem,
                    &(Assembly){.purpose = FOR_HISTORY, .x = nodes[NODES_BEFORE], .weight = older});
    }
    tc_assemble(problem,
                &(Assembly){.purpose = FOR_HISTORY, .x = nodes[NODES_START], .weight = 1 - older});
}

static Vector velocity_of(const Problem *problem, uint32_t node) {
    return scale(subtract(problem->nodes[NODES_X][node], problem->nodes[NODES_LAGGED][node]),
                 problem->cloth.regime.rate);
}

static bool has_impact(const Problem *problem) {
    double loss = 0;
    for (uint32_t node = 0; node < problem->call->model->particle_count; node++) {
        const Vector gain =
            subtract(velocity_of(problem, node), problem->nodes[NODES_VELOCITY][node]);
        loss += problem->widths[node] > 0 ? problem->masses[node] * dot(gain, gain) / 2 : 0;
    }
    return problem->balance.impact > LEAST_IMPACT * loss;
}

static void predict(Problem *problem, double h) {
    Vector *const *nodes = problem->nodes;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        nodes[NODES_TRIAL][node] =
            problem->widths[node] > 0
                ? add_scaled(nodes[NODES_X][node], nodes[NODES_VELOCITY][node], h)
                : nodes[NODES_GOAL][node];
    }
    tc_approach_trial(problem);
}

static void end_substep(Problem *problem, double h) {
    Vector *const *nodes = problem->nodes;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const Vector x = nodes[NODES_X][node];
        const bool free = problem->widths[node] > 0;
        const Vector velocity =
            free ? velocity_of(problem, node) : scale(subtract(x, nodes[NODES_START][node]), 1 / h);
        nodes[NODES_VELOCITY_BEFORE][node] = free ? nodes[NODES_VELOCITY][node] : velocity;
        nodes[NODES_VELOCITY][node] = velocity;
        nodes[NODES_BEFORE][node] = nodes[NODES_START][node];
    }
}

/* Friction takes its normal forces from a first solve, to half the digits. */
static tricot_status solve_formula(Problem *problem) {
    const Call *call = problem->call;
    const double tolerance = call->settings.residual_tolerance;
    Target target = {.final_violation =
                         tolerance * min_double(problem->cloth.substep / USUAL_SUBSTEP, 1),
                     .hardens = true,
                     .last_iteration = call->report->iterations + call->options->max_iterations};
    if (may_touch(&problem->pairs)) {
        target.residual = target.violation = sqrt(tolerance);
        const tricot_status status = tc_converge(problem, target);
        if (status != TRICOT_OK) {
            return status;
        }
        tc_take_grips(&problem->friction, &problem->pairs, problem->nodes[NODES_X], TAKE_EXACTLY);
    }
    target.residual = tolerance;
    target.violation = target.final_violation;
    return tc_converge(problem, target);
}

static tricot_status solve_substep(Problem *problem, double h, double fraction) {
    const bool second_order = problem->history_substep == h && problem->recovery == 0;
    memcpy(problem->nodes[NODES_START], problem->nodes[NODES_X],
           problem->node_count * sizeof(Vector));
    problem->tactics.shift = problem->tactics.least_shift = problem->tactics.most_shift = 0;
    tc_wrap_hinges(&problem->cloth);
    choose_formula(problem, h, second_order);
    tc_set_goals(problem, fraction);
    predict(problem, h);
    tricot_status status = solve_formula(problem);
    const bool struck = status == TRICOT_OK && has_impact(problem);
    if (struck && second_order) {
        choose_formula(problem, h, false);
        status = solve_formula(problem);
    }
    problem->history_substep = h;
    problem->recovery = struck ? RECOVERY : problem->recovery - (problem->recovery > 0);
    return status;
}

tricot_status tc_solve_step(Problem *problem) {
    const tricot_settings *settings = &problem->call->settings;
    const uint32_t count = settings->substeps;
    const double h = 1 / (settings->steps_per_second * count);
    problem->call->report->substeps = count;
    problem->in_equilibrium = false;
    problem->friction.give = FRICTION_GIVE;
    for (uint32_t substep = 1; substep <= count; substep++) {
        const tricot_status status = solve_substep(problem, h, (double)substep / count);
        tc_report_balance(problem);
        if (status != TRICOT_OK) {
            return status;
        }
        end_substep(problem, h);
        tc_land(problem);
        tc_add_reactions(problem, 1.0 / count);
        tc_carry_grips(&problem->friction, &problem->pairs, problem->nodes[NODES_X], 1);
    }
    return TRICOT_OK;
}
