/* Dynamics, by the backward differentiation formula of order 2 (BDF2):
 *
 *     v = (3 x - 4 x_1 + x_2) / 2h        M (3 v - 4 v_1 + v_2) / 2h = f(x, v)
 *
 * A substep without a history takes one step of backward Euler, which keeps the order. */
#include "implicit/solvers/converge.h"
#include "implicit/solvers/newton.h"
#include "implicit/solvers/solvers.h"

#include <string.h>

/* In spacings: how far cloth that sticks gives. */
#define FRICTION_GIVE 3e-5
/* The residual of the first solve, from which friction takes its normal forces. */
#define PREDICTOR_RESIDUAL 0.01
/* A rigid term's first penalty is the stiffness with which inertia holds the whole cloth, and so
 * many times the tension that it bears. */
#define PENALTY 1e3

enum {
    LANDING_SWEEPS = 16
};

static bool has_damping_time(const tricot_model *model) {
    bool any = false;
    for (uint32_t i = 0; i < model->cloth_count; i++) {
        any |= model->cloths[i].material->damping_time > 0;
    }
    return any;
}

static void begin_substep(Problem *problem, double h) {
    Vector *const *nodes = problem->nodes;
    const double older = problem->history_substep == h ? -1.0 / 3 : 0;
    const double rate = older != 0 ? 1.5 / h : 1 / h;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const Vector velocity =
            interpolate(nodes[NODES_VELOCITY][node], nodes[NODES_VELOCITY_BEFORE][node], older);
        nodes[NODES_START][node] = nodes[NODES_X][node];
        nodes[NODES_LAGGED][node] =
            interpolate(nodes[NODES_X][node], nodes[NODES_BEFORE][node], older);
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
    tc_wrap_hinges(&problem->cloth);
    if (has_damping_time(problem->call->model)) {
        tc_assemble(problem,
                    &(Assembly){.purpose = FOR_HISTORY, .x = nodes[NODES_X], .weight = 1 - older});
        tc_assemble(problem,
                    &(Assembly){.purpose = FOR_HISTORY, .x = nodes[NODES_BEFORE], .weight = older});
    }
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
            free ? scale(subtract(x, nodes[NODES_LAGGED][node]), problem->cloth.regime.rate)
                 : scale(subtract(x, nodes[NODES_START][node]), 1 / h);
        nodes[NODES_VELOCITY_BEFORE][node] = free ? nodes[NODES_VELOCITY][node] : velocity;
        nodes[NODES_VELOCITY][node] = velocity;
        nodes[NODES_BEFORE][node] = nodes[NODES_START][node];
    }
    problem->history_substep = h;
}

/* Takes the normal part out of a pair's relative value, and keeps its momentum. The value is
 * `values` less `origins`, if there are any. */
static void cancel_approach(const Problem *problem, const Grip *grip, Vector *values,
                            const Vector *origins) {
    double approach = 0;
    double mobility = 0;
    double shares[4];
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        const uint32_t node = grip->stencil.nodes[i];
        const Vector value = origins ? subtract(values[node], origins[node]) : values[node];
        shares[i] = problem->widths[node] > 0 ? grip->weights[i] / problem->masses[node] : 0;
        approach += grip->weights[i] * dot(value, grip->normal);
        mobility += grip->weights[i] * shares[i];
    }
    for (uint32_t i = 0; mobility > 0 && i < grip->stencil.count; i++) {
        Vector *value = &values[grip->stencil.nodes[i]];
        *value = add_scaled(*value, grip->normal, -approach * shares[i] / mobility);
    }
}

static bool can_yield(const Problem *problem, const Grip *grip) {
    double share = 0;
    for (uint32_t i = 0; i < grip->stencil.count; i++) {
        share += problem->widths[grip->stencil.nodes[i]] > 0 ? fabs(grip->weights[i]) : 0;
    }
    return share > 0.1;
}

/* Cloth does not bounce, but a barrier is elastic, and BDF2's history would throw a particle back
 * at up to 1.25 times its speed. So a pair that has just landed loses its approach, from the whole
 * of that history. */
static void land(Problem *problem) {
    Vector *const *nodes = problem->nodes;
    Grip *grips = problem->friction.grips.data;
    const size_t count = LIST_COUNT(&problem->friction.grips, Grip);
    for (size_t turn = 0; turn < LANDING_SWEEPS * count; turn++) {
        const Grip *grip = &grips[turn % count];
        if (grip->touches && !grip->landed && can_yield(problem, grip)) {
            cancel_approach(problem, grip, nodes[NODES_VELOCITY], NULL);
            cancel_approach(problem, grip, nodes[NODES_VELOCITY_BEFORE], NULL);
            cancel_approach(problem, grip, nodes[NODES_BEFORE], nodes[NODES_X]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        grips[i].landed = grips[i].touches;
    }
}

static tricot_status solve_substep(Problem *problem) {
    const Call *call = problem->call;
    const double tolerance = call->settings.residual_tolerance;
    Target target = {.hardens = true,
                     .last_iteration = call->report->iterations + call->options->max_iterations};
    if (may_touch(&problem->pairs)) {
        target.residual = target.violation = greater(PREDICTOR_RESIDUAL, tolerance);
        const tricot_status status = tc_converge(problem, target);
        if (status != TRICOT_OK) {
            return status;
        }
        tc_take_grips(&problem->friction, &problem->pairs, problem->nodes[NODES_X], TAKE_EXACTLY);
    }
    target.residual = target.violation = tolerance;
    return tc_converge(problem, target);
}

tricot_status tc_solve_step(Problem *problem) {
    const tricot_settings *settings = &problem->call->settings;
    const uint32_t count =
        settings->substeps == TRICOT_AUTO_SUBSTEPS ? TRICOT_IMPLICIT_SUBSTEPS : settings->substeps;
    const double h = 1 / (settings->steps_per_second * count);
    problem->call->report->substeps = count;
    problem->in_equilibrium = false;
    problem->friction.give = FRICTION_GIVE;
    for (uint32_t substep = 1; substep <= count; substep++) {
        problem->tactics.shift = problem->tactics.least_shift = problem->tactics.most_shift = 0;
        begin_substep(problem, h);
        tc_set_goals(problem, (double)substep / count);
        predict(problem, h);
        const tricot_status status = solve_substep(problem);
        tc_report_balance(problem);
        if (status != TRICOT_OK) {
            return status;
        }
        tc_add_reactions(problem, 1.0 / count);
        tc_carry_grips(&problem->friction, &problem->pairs, problem->nodes[NODES_X], 1);
        end_substep(problem, h);
        land(problem);
    }
    return TRICOT_OK;
}
