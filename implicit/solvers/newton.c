/* Newton's method for stiff, thin cloth.
 *
 * Where the exact Hessian is not positive definite, only as much of its indefinite part is left out
 * as must be. Shifting it instead would slow the whole cloth for the sake of one wrinkle.
 *
 * A straight step that turns a stiff face also stretches it, which would leave only short steps. So
 * a second solve with the same factor undoes the strains' curvature, and the search follows the
 * parabola x + a step + a^2 correction. */
#include "implicit/solvers/newton.h"

#include "core/base/mix.h"

#include <stdlib.h>
#include <string.h>

/* The distrust rises at a failed factorisation, and falls after a good step until it is dropped. */
#define DISTRUST_RISE 16
#define DISTRUST_FALL 3
#define LEAST_DISTRUST 1e-3
/* A step is good if this part of it is taken, and poor below the next. The shift follows. */
#define GOOD_PART 0.5
#define POOR_PART 0.2
/* The correction may be up to this part of the step, and is not made for less of the residual. */
#define MOST_CORRECTION 0.5
#define LEAST_CORRECTION 0.01
/* A factor is used again after a whole step that cut the residual to this. */
#define GOOD_PROGRESS 0.2
/* In spacings: the most by which a step moves one end of an edge against the other. */
#define MOST_TURN 0.7
/* Armijo's condition. */
#define SUFFICIENT_DECREASE 1e-4
/* For each number in the pattern: its three values, its row, and CHOLMOD's permuted copy. */
#define BYTES_AN_ENTRY 40.0

enum {
    MOST_TRIALS = 40,
    MOST_SHIFTS = 40,
    POWER_ITERATIONS = 30
};

static double inner_product(const Problem *problem, const Vector *a, const Vector *b) {
    double sum = 0;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        sum += problem->widths[node] > 0 ? dot(a[node], b[node]) : 0;
    }
    return sum;
}

static double longest_move(const Problem *problem, const Vector *moves) {
    double most = 0;
    for (uint32_t node = 0; node < problem->call->model->particle_count; node++) {
        most = max_double(most, dot(moves[node], moves[node]));
    }
    return sqrt(most);
}

static void scale_all(const Problem *problem, Vector *vectors, double factor) {
    for (uint32_t node = 0; node < problem->node_count; node++) {
        vectors[node] = scale(vectors[node], factor);
    }
}

/* ---- The linear model ---- */

static tricot_status analyse(Problem *problem) {
    const Call *call = problem->call;
    const Sparse *hessian = &problem->hessian;
    const uint64_t bytes = tc_cholesky_analyse(call->cholesky, hessian);
    call->report->factor_bytes = bytes;
    problem->tactics.analysed = bytes > 0;
    return bytes == 0 ? tc_error_set(call->error, TRICOT_ERROR_MEMORY,
                                     "CHOLMOD cannot order these %d unknowns: use a coarser mesh",
                                     (int)hessian->unknowns)
                      : tc_check_memory(call, (double)bytes +
                                                  BYTES_AN_ENTRY *
                                                      hessian->column_starts[hessian->unknowns]);
}

/* CORRECTION gets what `drive`, the motion of the fixed nodes, adds to the gradient. */
static tricot_status find_hessian(Problem *problem, const Vector *drive, bool exact) {
    Sparse *hessian = &problem->hessian;
    for (;;) {
        tc_sparse_clear(hessian);
        tc_assemble(problem, &(Assembly){.purpose = FOR_HESSIAN,
                                         .x = problem->nodes[NODES_X],
                                         .step = drive,
                                         .exact = exact,
                                         .gradient = problem->nodes[NODES_CORRECTION]});
        if (hessian->missing.bytes == 0 && !hessian->missing.failed) {
            return problem->tactics.analysed ? TRICOT_OK : analyse(problem);
        }
        problem->tactics.analysed = false;
        if (!tc_sparse_grow(hessian)) {
            return tc_error_no_memory(problem->call->error);
        }
    }
}

static FactorOutcome try_factor(Problem *problem) {
    const Tactics *tactics = &problem->tactics;
    tc_sparse_blend(&problem->hessian, 1 - tactics->distrust, tactics->shift, problem->masses);
    problem->call->report->factorisations++;
    return tc_cholesky_factorise(problem->call->cholesky, &problem->hessian);
}

/* The definite part alone fails only by rounding, where it is singular. */
static tricot_status factorise(Problem *problem) {
    Tactics *tactics = &problem->tactics;
    FactorOutcome outcome = try_factor(problem);
    for (int tries = 0; outcome == FACTOR_INDEFINITE && tries < MOST_SHIFTS; tries++) {
        if (tactics->distrust < 1) {
            tactics->distrust = clamped(DISTRUST_RISE * tactics->distrust, 1.0 / DISTRUST_RISE, 1);
        } else {
            tactics->shift = max_double(4 * tactics->shift, 1);
        }
        outcome = try_factor(problem);
    }
    if (outcome == FACTOR_INDEFINITE) {
        return tc_error_set(problem->call->error, TRICOT_ERROR_UNSOLVED,
                            "the stiffness by %s is beyond float64",
                            tc_name_node(problem, problem->balance.worst).text);
    }
    return outcome == FACTOR_DONE ? TRICOT_OK : tc_error_no_memory(problem->call->error);
}

static bool solve(const Problem *problem, Vector *nodes) {
    scale_all(problem, nodes, -1);
    return tc_cholesky_solve(problem->call->cholesky, &problem->hessian, nodes);
}

static tricot_status find_step(Problem *problem, bool drives) {
    Vector *step = problem->nodes[NODES_STEP];
    Vector *free_part = problem->nodes[NODES_CORRECTION];
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const bool driven = drives && problem->widths[node] == 0;
        step[node] = driven
                         ? subtract(problem->nodes[NODES_GOAL][node], problem->nodes[NODES_X][node])
                         : (Vector){0, 0, 0};
        free_part[node] = (Vector){0, 0, 0};
    }
    if (drives || !problem->tactics.reusable) {
        tricot_status status = find_hessian(problem, drives ? step : NULL, false);
        status = status == TRICOT_OK ? factorise(problem) : status;
        if (status != TRICOT_OK) {
            return status;
        }
    }
    for (uint32_t node = 0; node < problem->node_count; node++) {
        free_part[node] = add(free_part[node], problem->nodes[NODES_GRADIENT][node]);
    }
    if (!solve(problem, free_part)) {
        return tc_error_no_memory(problem->call->error);
    }
    for (uint32_t node = 0; node < problem->node_count; node++) {
        step[node] = add(step[node], free_part[node]);
    }
    return TRICOT_OK;
}

/* ---- The search ---- */

/* A fixed node that goes the whole way lands exactly. */
static void place_trial(Problem *problem, double part) {
    Vector *const *nodes = problem->nodes;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const Vector move =
            add_scaled(nodes[NODES_STEP][node], nodes[NODES_CORRECTION][node], part);
        Vector *trial = &nodes[NODES_TRIAL][node];
        *trial = add_scaled(nodes[NODES_X][node], move, part);
        if (problem->widths[node] == 0 &&
            distance(*trial, nodes[NODES_GOAL][node]) < 1e-9 * norm(move) + problem->rounding) {
            *trial = nodes[NODES_GOAL][node];
        }
    }
}

/* A correction that would hardly change the residual is left out. */
static bool find_correction(Problem *problem) {
    Vector *correction = problem->nodes[NODES_CORRECTION];
    memset(correction, 0, problem->node_count * sizeof *correction);
    place_trial(problem, 1);
    tc_cover_path(&problem->pairs, problem->nodes[NODES_X], problem->nodes[NODES_TRIAL]);
    tc_assemble(problem, &(Assembly){.purpose = FOR_CORRECTION,
                                     .x = problem->nodes[NODES_X],
                                     .step = problem->nodes[NODES_STEP],
                                     .gradient = correction});
    const Balance *balance = &problem->balance;
    if (sqrt(inner_product(problem, correction, correction)) >
        LEAST_CORRECTION * balance->residual * balance->load) {
        return solve(problem, correction);
    }
    memset(correction, 0, problem->node_count * sizeof *correction);
    return true;
}

static double free_fraction(Problem *problem) {
    return tc_free_fraction(&problem->pairs, problem->nodes[NODES_X], problem->nodes[NODES_TRIAL],
                            &problem->tactics.blocker);
}

static double trial_energy(Problem *problem) {
    Assembly assembly = {.purpose = FOR_ENERGY, .x = problem->nodes[NODES_TRIAL]};
    tc_assemble(problem, &assembly);
    return assembly.energy - problem->balance.energy;
}

/* Backtracks from `part` of the step, and leaves the result in TRIAL. It gives the part that it
 * took, or 0. `slope` is the energy's along the step, and infinite if any energy will do. */
static double search(Problem *problem, double part, double slope, double *change) {
    for (int trial = 0; trial < MOST_TRIALS && part > 0; trial++) {
        place_trial(problem, part);
        const double fraction = free_fraction(problem);
        if (fraction < 1) {
            part *= min_double(fraction, 0.9);
            continue;
        }
        *change = trial_energy(problem);
        if (isfinite(*change) &&
            *change <= SUFFICIENT_DECREASE * part * slope + problem->balance.noise) {
            return part;
        }
        const double least = -slope * part / (2 * (*change - slope * part));
        part *= least > 0 ? clamped(least, 0.3, 0.6) : 0.3;
    }
    return 0;
}

/* Where curvature was left out, the energy may go on falling well past the step. */
static double extend(Problem *problem, double longest, double slope, double change) {
    double part = 1;
    while (2 * part <= longest && change < 0.65 * part * slope &&
           -change > 100 * problem->balance.noise) {
        place_trial(problem, 2 * part);
        const double further = free_fraction(problem) < 1 ? INFINITY : trial_energy(problem);
        if (!(further < change)) {
            place_trial(problem, part);
            break;
        }
        change = further;
        part *= 2;
    }
    return part;
}

static void accept_trial(Problem *problem) {
    Vector *x = problem->nodes[NODES_X];
    tc_cover_path(&problem->pairs, x, problem->nodes[NODES_TRIAL]);
    memcpy(x, problem->nodes[NODES_TRIAL], problem->node_count * sizeof *x);
}

/* The greatest part of the step that may be taken. Long ones would crumple the cloth on the way,
 * and where it meets itself the pairs grow with the volume that it sweeps. */
static double longest_part(const Problem *problem) {
    const tricot_model *model = problem->call->model;
    const Vector *step = problem->nodes[NODES_STEP];
    double most = pow(longest_move(problem, step) / (problem->size / 4), 2);
    for (uint32_t i = 0; i < model->triangle_count; i++) {
        const uint32_t *at = model->triangles[i].corners;
        const tricot_model_cloth *cloth = cloth_of(model, at[0]);
        const double turn = MOST_TURN * cloth->spacing;
        const double reach = cloth->options->self_collision ? cloth->spacing : INFINITY;
        for (int corner = 0; corner < 3; corner++) {
            const Vector own = step[at[corner]];
            const Vector relative = subtract(own, step[at[(corner + 1) % 3]]);
            most = max_double(most, max_double(dot(relative, relative) / (turn * turn),
                                               dot(own, own) / (reach * reach)));
        }
    }
    return 1 / sqrt(most);
}

static void learn(Problem *problem, double part, double residual_before) {
    Tactics *tactics = &problem->tactics;
    const bool was_fresh = !tactics->reusable;
    tactics->reusable = part >= 1 && problem->balance.residual < GOOD_PROGRESS * residual_before;
    if (was_fresh && part >= GOOD_PART) {
        tactics->distrust =
            tactics->distrust > LEAST_DISTRUST ? tactics->distrust / DISTRUST_FALL : 0;
        tactics->shift = max_double(tactics->shift / 3, tactics->least_shift);
    } else if (was_fresh && part < POOR_PART) {
        tactics->shift = min_double(tactics->shift * 2, tactics->most_shift);
    }
}

tricot_status tc_take_newton_step(Problem *problem, bool drives) {
    const tricot_status status = find_step(problem, drives);
    if (status != TRICOT_OK) {
        return status;
    }
    Vector *step = problem->nodes[NODES_STEP];
    const double allowed = longest_part(problem);
    const double shortening = min_double(allowed, 1);
    scale_all(problem, step, shortening);
    if (!find_correction(problem)) {
        return tc_error_no_memory(problem->call->error);
    }
    const double length = longest_move(problem, step);
    const double bend = longest_move(problem, problem->nodes[NODES_CORRECTION]);
    const double longest =
        min_double(max_double(allowed, 1), bend > 0 ? MOST_CORRECTION * length / bend : INFINITY);
    const double slope =
        drives ? INFINITY : inner_product(problem, problem->nodes[NODES_GRADIENT], step);
    double change = 0;
    double part = search(problem, min_double(longest, 1), slope, &change);
    part = part == 1 && !drives ? extend(problem, longest, slope, change) : part;
    const double residual = problem->balance.residual;
    if (part > 0) {
        accept_trial(problem);
    }
    tc_weigh(problem);
    learn(problem, part * shortening, residual);
    return TRICOT_OK;
}

void tc_approach_trial(Problem *problem) {
    const double fraction = free_fraction(problem);
    Vector *x = problem->nodes[NODES_X];
    for (uint32_t node = 0; node < problem->node_count; node++) {
        x[node] = interpolate(x[node], problem->nodes[NODES_TRIAL][node], fraction);
    }
}

/* ---- Stability ---- */

/* The factor is of the Hessian plus -distrust times its indefinite part. Power iteration on their
 * difference finds the mode that this holds up the most. STEP gets it, a spacing long. */
static bool find_unstable_mode(Problem *problem) {
    Vector *mode = problem->nodes[NODES_STEP];
    Vector *next = problem->nodes[NODES_CORRECTION];
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const uint64_t bits = problem->widths[node] == 3 ? mixed(0, node) : 0;
        mode[node] = (Vector){(int16_t)bits, (int16_t)(bits >> 16), (int16_t)(bits >> 32)};
    }
    for (int round = 0; round < POWER_ITERATIONS; round++) {
        memset(next, 0, problem->node_count * sizeof *next);
        tc_sparse_multiply(&problem->hessian, PART_INDEFINITE, mode, next);
        if (!solve(problem, next)) {
            return false;
        }
        for (uint32_t node = 0; node < problem->node_count; node++) {
            mode[node] = add_scaled(scale(mode[node], 0.25), next[node], problem->tactics.distrust);
        }
        scale_all(problem, mode, problem->spacing / longest_move(problem, mode));
    }
    return true;
}

tricot_status tc_test_stability(Problem *problem, Stability *stability) {
    Tactics *tactics = &problem->tactics;
    tactics->distrust = 0;
    tactics->shift = tactics->least_shift;
    tactics->reusable = false;
    tricot_status status = find_hessian(problem, NULL, true);
    status = status == TRICOT_OK ? factorise(problem) : status;
    *stability = tactics->distrust == 0 ? STABLE : UNSTABLE_AND_STUCK;
    if (status != TRICOT_OK || *stability == STABLE) {
        return status;
    }
    if (!find_unstable_mode(problem)) {
        return tc_error_no_memory(problem->call->error);
    }
    Vector *mode = problem->nodes[NODES_STEP];
    if (inner_product(problem, problem->nodes[NODES_GRADIENT], mode) > 0) {
        scale_all(problem, mode, -1);
    }
    if (!find_correction(problem)) {
        return tc_error_no_memory(problem->call->error);
    }
    double change = 0;
    if (search(problem, 1, 0, &change) > 0) {
        accept_trial(problem);
        *stability = UNSTABLE;
    }
    tc_weigh(problem);
    return TRICOT_OK;
}
