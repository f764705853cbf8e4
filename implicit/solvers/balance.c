/* Evaluates a problem: its energy, how far it is from balance, and what its supports bear. */
#include "implicit/solvers/problem.h"

#include <string.h>

void tc_assemble(Problem *problem, Assembly *assembly) {
    assembly->rounding = problem->rounding;
    assembly->hessian = &problem->hessian;
    if (assembly->gradient) {
        memset(assembly->gradient, 0, problem->node_count * sizeof(Vector));
    }
    tc_add_membrane(assembly, &problem->cloth);
    tc_add_plate(assembly, &problem->cloth);
    tc_add_springs(assembly, &problem->cloth);
    if (assembly->purpose != FOR_MULTIPLIERS && assembly->purpose != FOR_HISTORY) {
        tc_add_loads(assembly, &problem->cloth);
        tc_add_barriers(assembly, &problem->pairs);
        tc_add_friction(assembly, &problem->friction, &problem->pairs);
    }
}

/* The load is what is applied, and what soft pins pull with. Without either, it is the force that
 * the stored energy stands for. Rigid pins do not count, since a narrow clamp's couple would swamp
 * all else. */
static double load_of(const Problem *problem, const Assembly *assembly) {
    const tricot_model *model = problem->call->model;
    double pulled = 0;
    for (uint32_t i = 0; i < model->pin_count; i++) {
        const Vector force = assembly->gradient[anchor_node(model, i)];
        pulled += dot(force, force);
    }
    const bool unloaded = problem->least_load > 0 && pulled == 0;
    const double stored = unloaded ? 2 * assembly->energy / problem->size : 0;
    return max_double(sqrt(assembly->squared_load + pulled),
                      max_double(stored, problem->least_load));
}

/* A hinge's unknown is an angle, so its residual is a moment, which counts as a force at the finest
 * spacing. */
void tc_weigh(Problem *problem) {
    Vector *gradient = problem->nodes[NODES_GRADIENT];
    Assembly assembly = {
        .purpose = FOR_GRADIENT, .x = problem->nodes[NODES_X], .gradient = gradient};
    tc_linearise_air(&problem->cloth);
    tc_assemble(problem, &assembly);
    Balance balance = {.energy = assembly.energy,
                       .noise = assembly.noise,
                       .impact = assembly.impact,
                       .violation = assembly.violation,
                       .violator = assembly.violator};
    double unbalanced = 0;
    double worst = 0;
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const double squared = dot(gradient[node], gradient[node]);
        const uint8_t width = problem->widths[node];
        unbalanced += width == 1 ? squared / (problem->spacing * problem->spacing)
                      : width    ? squared
                                 : 0;
        if (width == 3 && !(squared <= worst)) {
            worst = squared;
            balance.worst = node;
        }
    }
    balance.load = load_of(problem, &assembly);
    balance.residual = sqrt(unbalanced) / balance.load;
    problem->balance = balance;
}

void tc_add_reactions(Problem *problem, double share) {
    const Vector *x = problem->nodes[NODES_X];
    const Vector *gradient = problem->nodes[NODES_GRADIENT];
    for (uint32_t node = 0; node < problem->node_count; node++) {
        const uint32_t solid = problem->pairs.owners[node];
        Vector *reaction = &problem->nodes[NODES_REACTION][node];
        *reaction = add_scaled(*reaction, gradient[node], problem->widths[node] ? 0 : -share);
        if (solid != TRICOT_MODEL_NONE) {
            const Vector arm = subtract(x[node], problem->pairs.solids[solid].pose.position);
            problem->torques[solid] =
                add_scaled(problem->torques[solid], cross(arm, gradient[node]), -share);
        }
    }
    for (uint32_t solid = 0; solid < problem->pairs.solid_count; solid++) {
        const Vector rolling = tc_rolling_torque(&problem->friction, &problem->pairs, solid, x);
        problem->torques[solid] = add_scaled(problem->torques[solid], rolling, share);
    }
}
