/* The outer loop, its report, and its failures. */
#include "implicit/solvers/converge.h"

#include "implicit/solvers/newton.h"

#include <string.h>

/* Multipliers and friction move on once the residual has fallen to this since they last did, */
#define INNER_PROGRESS 0.2
/* or in statics after so many steps. */
#define INNER_STEPS 6
/* A grip remembers slip of so many times its stretch, so that one that slides is seen to. */
#define SLIP_MEMORY 2

static void locate_worst(const Problem *problem, tricot_implicit_report *report) {
    const Call *call = problem->call;
    const uint32_t worst = problem->balance.worst;
    report->worst_cloth = tricot_world_cloth_at(call->world, call->model->particles[worst].cloth);
    report->worst_particle = worst - cloth_of(call->model, worst)->first_particle;
    vector_to(add(problem->nodes[NODES_X][worst], vector_from(call->progress.origin)),
              report->worst_position);
}

static void add_balance(const Problem *problem, tricot_implicit_report *report) {
    report->unknowns = (uint64_t)problem->hessian.unknowns;
    report->contacts = LIST_COUNT(&problem->friction.grips, Grip);
    report->violation = worse(report->violation, problem->balance.violation);
    if (!(problem->balance.residual < report->residual)) {
        report->residual = problem->balance.residual;
        locate_worst(problem, report);
    }
}

void tc_report_balance(const Problem *problem) {
    add_balance(problem, problem->call->report);
}

static bool meets(const Balance *balance, Target target) {
    return balance->residual <= target.residual && balance->violation <= target.violation;
}

static tricot_status explain_failure(const Problem *problem, Target target) {
    const Call *call = problem->call;
    const Balance *balance = &problem->balance;
    const Stencil *blocker = &problem->tactics.blocker;
    const unsigned long long most = call->options->max_iterations;
    if (tc_is_driven(problem) && blocker->count > 0) {
        return tc_error_set(
            call->error, TRICOT_ERROR_UNSOLVED,
            "pins and colliders did not reach their places in %llu iterations: %s is "
            "crushed against %s",
            most, tc_name_node(problem, blocker->nodes[0]).text,
            tc_name_node(problem, blocker->nodes[blocker->split]).text);
    }
    if (balance->violation > target.violation && balance->violation > balance->residual / 1e3) {
        return tc_error_set(call->error, TRICOT_ERROR_UNSOLVED,
                            "a rigid term by %s is still strained by %.3g after %llu iterations, "
                            "where %.3g is allowed: it may be asked for more than it can give",
                            tc_name_node(problem, balance->violator).text, balance->violation, most,
                            target.final_violation);
    }
    return tc_error_set(call->error, TRICOT_ERROR_UNSOLVED,
                        "the forces are out of balance by %.3g of the load after %llu iterations, "
                        "where %.3g is allowed; %s has the most",
                        balance->residual, most, call->settings.residual_tolerance,
                        tc_name_node(problem, balance->worst).text);
}

static uint32_t find_runaway(const Problem *problem) {
    for (uint32_t node = 0; node < problem->call->model->particle_count; node++) {
        if (!(distance(problem->nodes[NODES_X][node], problem->centre) < problem->horizon)) {
            return node;
        }
    }
    return TRICOT_MODEL_NONE;
}

tricot_status tc_count_iteration(const Problem *problem) {
    const Call *call = problem->call;
    call->report->iterations++;
    tricot_implicit_report so_far = *call->report;
    add_balance(problem, &so_far);
    return call->options->progress && call->options->progress(call->options->user, &so_far)
               ? tc_error_set(call->error, TRICOT_ERROR_INTERRUPTED, "interrupted")
               : TRICOT_OK;
}

/* Counts an iteration, and says whether there may be another. */
static tricot_status account(Problem *problem, Target target) {
    const Call *call = problem->call;
    if (ran_out_of_memory(problem)) {
        return tc_error_no_memory(call->error);
    }
    const uint32_t runaway = find_runaway(problem);
    if (runaway != TRICOT_MODEL_NONE) {
        return tc_error_set(call->error, TRICOT_ERROR_UNSOLVED,
                            "nothing holds the cloth: %s has left it all behind",
                            tc_name_node(problem, runaway).text);
    }
    const tricot_status status = tc_count_iteration(problem);
    if (status != TRICOT_OK) {
        return status;
    }
    const bool may_go_on =
        call->report->iterations < target.last_iteration ||
        (call->report->iterations == target.last_iteration && meets(&problem->balance, target));
    return may_go_on && isfinite(problem->balance.residual) ? TRICOT_OK
                                                            : explain_failure(problem, target);
}

static void move_multipliers(Problem *problem, Target target, bool settled) {
    if (problem->balance.violation > target.violation / 2) {
        tc_assemble(problem, &(Assembly){.purpose = FOR_MULTIPLIERS,
                                         .x = problem->nodes[NODES_X],
                                         .tolerance = target.hardens && settled ? target.violation
                                                                                : INFINITY});
    }
}

/* Makes the present positions those from which hinges turn and grips slip. */
static void follow(Problem *problem, Taking taking) {
    Vector *x = problem->nodes[NODES_X];
    tc_wrap_hinges(&problem->cloth);
    tc_take_grips(&problem->friction, &problem->pairs, x, taking);
    tc_carry_grips(&problem->friction, &problem->pairs, x, SLIP_MEMORY);
    memcpy(problem->nodes[NODES_START], x, problem->node_count * sizeof *x);
}

/* The rounds between two moves of the multipliers. */
typedef struct {
    double residual; /* at which it ends */
    int steps;
} Round;

static Round new_round(const Problem *problem) {
    return (Round){min_double(INNER_PROGRESS * problem->balance.residual, 1), 0};
}

/* Brings up to date what Newton's steps hold fixed, and says whether the target is met. A balance
 * that is judged has its own normal forces. Soft stages take them at every step, since cloth is
 * landing. The last does so once a round, or each step's passing spikes would keep it from rest. */
static bool review(Problem *problem, Target target, Round *round) {
    const Balance *balance = &problem->balance;
    if (!target.follows && meets(balance, target)) {
        return true;
    }
    const bool settled = balance->residual <= max_double(round->residual, target.residual);
    const bool ends = target.follows ? settled || round->steps >= INNER_STEPS
                                     : settled && balance->violation > target.violation;
    const bool exact = target.hardens && balance->residual <= target.residual;
    const bool follows = target.follows && (ends || (!target.hardens && round->steps > 0));
    if (ends) {
        move_multipliers(problem, target, settled);
    }
    if (follows) {
        follow(problem, exact ? TAKE_EXACTLY : TAKE_CAUTIOUSLY);
    }
    if (ends || follows) {
        tc_weigh(problem);
    }
    *round = ends ? new_round(problem) : *round;
    return ends && meets(balance, target) && (exact || !target.follows || !target.hardens);
}

/* A step that drives is followed by one that only relaxes. */
static tricot_status reach_goals(Problem *problem, Target target) {
    tricot_status status = TRICOT_OK;
    for (bool drives = true; status == TRICOT_OK && tc_is_driven(problem); drives = !drives) {
        status = tc_take_newton_step(problem, drives);
        status = status == TRICOT_OK ? account(problem, target) : status;
    }
    return status;
}

tricot_status tc_converge(Problem *problem, Target target) {
    const Vector *x = problem->nodes[NODES_X];
    const uint64_t *iterations = &problem->call->report->iterations;
    tc_cover_path(&problem->pairs, x, x);
    if (target.follows) {
        tc_take_grips(&problem->friction, &problem->pairs, x,
                      problem->in_equilibrium ? TAKE_EXACTLY : TAKE_CAUTIOUSLY);
    }
    tc_weigh(problem);
    tricot_status status = reach_goals(problem, target);
    const uint64_t last = target.effort > 0 ? *iterations + target.effort : UINT64_MAX;
    for (Round round = new_round(problem);
         status == TRICOT_OK && *iterations < last && !review(problem, target, &round);
         round.steps++) {
        status = tc_take_newton_step(problem, false);
        status = status == TRICOT_OK ? account(problem, target) : status;
    }
    return status;
}

void tc_relax_penalties(Problem *problem) {
    const ClothEnergy *cloth = &problem->cloth;
    for (StrainMemory *memory = cloth->memories; memory < cloth->memories + cloth->memory_count;
         memory++) {
        memory->hardness -= memory->hardness > 0;
        memory->violation = INFINITY;
        memory->past = 0;
    }
}
