/* Static equilibrium.
 *
 * Stiff cloth allows only short steps, and may have far to go. So it starts soft, on solids with a
 * thick cushion, and both are taken back in stages. The last stage has the model as it is, and only
 * that is judged. From an equilibrium it goes straight to the last, so that friction keeps its
 * history while a load is applied in increments. */
#include "implicit/solvers/converge.h"
#include "implicit/solvers/newton.h"
#include "implicit/solvers/solvers.h"

#include <string.h>

/* The first stage's moduli, over the tension that the cloth bears. */
#define FIRST_CAP 100
#define STIFFENING 4
#define STAGE_RESIDUAL 0.3
/* So many times the cloth's weight would press a cushion flat. */
#define CUSHION_LOAD 3
/* In spacings. Any forces within Coulomb's cone make an equilibrium, however much a grip gives. */
#define FIRST_CUSHION 0.5
#define FRICTION_GIVE 0.05
/* An instability counts if it grows at over this part of the cloth's squared pendulum frequency. */
#define LEAST_INSTABILITY 1e-4

enum {
    STAGES = 4,
    FIRST_EFFORT = 300, /* iterations */
    LATER_EFFORT = 40
};

static double modulus_of(const Problem *problem, int stage) {
    return FIRST_CAP * problem->tension * pow(STIFFENING, stage);
}

static double acceleration_of(const Problem *problem) {
    return problem->weight / problem->mass;
}

static void take_scales(Problem *problem) {
    Tactics *tactics = &problem->tactics;
    tc_measure_load(problem);
    problem->cloth.regime.tension = problem->tension;
    tactics->most_shift = acceleration_of(problem) / problem->spacing;
    tactics->least_shift = LEAST_INSTABILITY * acceleration_of(problem) / problem->size;
    tactics->shift = min_double(tactics->shift, tactics->most_shift);
}

static tricot_status solve_stage(Problem *problem, Target target, int stage, uint64_t effort) {
    take_scales(problem);
    const double acceleration = problem->tension * problem->size / problem->mass;
    problem->cloth.regime.cap = problem->cloth.regime.penalty = modulus_of(problem, stage);
    problem->pairs.cushion =
        (Cushion){FIRST_CUSHION / pow(STIFFENING, stage), CUSHION_LOAD * acceleration};
    problem->pairs.travel = -1;
    problem->tactics.reusable = false;
    target.residual = STAGE_RESIDUAL;
    target.violation = INFINITY;
    target.effort = effort;
    return tc_converge(problem, target);
}

/* Pins and colliders go to their places first, since the load is not known until they have. */
static tricot_status solve_softly(Problem *problem, Target target) {
    tricot_status status = tc_is_driven(problem) ? solve_stage(problem, target, 0, 1) : TRICOT_OK;
    for (int stage = 0; stage < STAGES && status == TRICOT_OK; stage++) {
        status = solve_stage(problem, target, stage, stage == 0 ? FIRST_EFFORT : LATER_EFFORT);
    }
    problem->cloth.regime.cap = INFINITY;
    problem->pairs.cushion = (Cushion){0, 0};
    problem->pairs.travel = -1;
    problem->tactics.reusable = false;
    return status;
}

static tricot_status leave_instability(Problem *problem, Target target, Stability *stability) {
    take_scales(problem);
    const tricot_status status = tc_test_stability(problem, stability);
    if (status != TRICOT_OK || *stability == STABLE) {
        return status;
    }
    if (*stability == UNSTABLE_AND_STUCK ||
        problem->call->report->iterations >= target.last_iteration) {
        return tc_error_set(problem->call->error, TRICOT_ERROR_UNSOLVED,
                            "the only equilibrium found is unstable, by %s",
                            tc_name_node(problem, problem->balance.worst).text);
    }
    return tc_count_iteration(problem);
}

static tricot_status solve_stably(Problem *problem, Target target) {
    target.residual = target.violation = problem->call->settings.residual_tolerance;
    target.hardens = true;
    tricot_status status = TRICOT_OK;
    for (Stability stability = UNSTABLE; stability != STABLE && status == TRICOT_OK;) {
        status = tc_converge(problem, target);
        status = status == TRICOT_OK ? leave_instability(problem, target, &stability) : status;
    }
    return status;
}

tricot_status tc_solve_equilibrium(Problem *problem) {
    Vector *const *nodes = problem->nodes;
    const size_t bytes = problem->node_count * sizeof(Vector);
    memcpy(nodes[NODES_START], nodes[NODES_X], bytes);
    memset(nodes[NODES_VELOCITY], 0, bytes);
    problem->history_substep = 0;
    problem->cloth.regime = (Regime){.cap = INFINITY, .penalty = modulus_of(problem, STAGES - 1)};
    problem->friction.give = FRICTION_GIVE;
    problem->tactics.shift = INFINITY;
    take_scales(problem);
    tc_relax_penalties(problem);
    tc_wrap_hinges(&problem->cloth);
    tc_set_goals(problem, 1);
    const Target target = {.final_violation = problem->call->settings.residual_tolerance,
                           .follows = true,
                           .last_iteration = problem->call->options->max_iterations};
    tricot_status status = problem->in_equilibrium ? TRICOT_OK : solve_softly(problem, target);
    status = status == TRICOT_OK ? solve_stably(problem, target) : status;
    problem->in_equilibrium = status == TRICOT_OK;
    tc_report_balance(problem);
    tc_add_reactions(problem, 1);
    return status;
}
