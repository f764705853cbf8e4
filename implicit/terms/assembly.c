/* Adds a term to the gradient or the Hessian, and keeps its dual estimates.
 *
 * Newton's method cannot see a stop that a slack strain has yet to reach: a thread that goes taut,
 * or a particle that lands. Each would cut a step short in turn. So, as in a primal-dual interior
 * point method, a strain that the last step drove towards a stop gets the stiffness of the stress
 * that it is expected to bear over the room that it has left. That changes the path, but not the
 * energy. */
#include "implicit/terms/assembly.h"

/* A stress is known only to within its tangent times the rounding of its strain, which for a rigid
 * term can be more than the tolerance. The first-order prediction has no such noise. */
static double stress_of(const Assembly *assembly, const Term *term, uint32_t strain) {
    const Response *response = &term->responses[strain];
    if (!term->memories[strain]) {
        return response->stress;
    }
    const Vector first = term->gradients[strain][0];
    const double doubt =
        response->tangent * assembly->rounding * (fabs(first.x) + fabs(first.y) + fabs(first.z));
    const double predicted = term->memories[strain]->predicted;
    return fabs(predicted - response->stress) <= doubt ? predicted : response->stress;
}

static double anticipation(const Response *response, const StrainMemory *memory) {
    if (!memory || memory->expected == 0) {
        return 0;
    }
    const double room = memory->expected > 0 ? response->room_above : response->room_below;
    return min_double(fabs(memory->expected) / room, response->stiff_tangent);
}

static void find_stiffness(const Assembly *assembly, const Term *term, double stiffness[3][3]) {
    for (uint32_t i = 0; i < term->strain_count; i++) {
        for (uint32_t j = 0; j < term->strain_count; j++) {
            stiffness[i][j] = i == j ? term->responses[i].tangent : term->couplings[3 - i - j];
        }
        stiffness[i][i] +=
            assembly->exact ? 0 : anticipation(&term->responses[i], term->memories[i]);
    }
}

static void add_forces(Assembly *assembly, const Term *term, const double *stresses) {
    for (uint32_t strain = 0; strain < term->strain_count; strain++) {
        for (uint32_t i = 0; stresses[strain] != 0 && i < term->node_count; i++) {
            add_gradient(assembly, term->nodes[i],
                         scale(term->gradients[strain][i], stresses[strain]));
        }
    }
}

static void add_stiffness(Assembly *assembly, const Term *term) {
    double stiffness[3][3];
    find_stiffness(assembly, term, stiffness);
    for (uint32_t second = 0; second < term->node_count; second++) {
        Vector stressed[3] = {{0, 0, 0}};
        for (uint32_t i = 0; i < term->strain_count; i++) {
            for (uint32_t j = 0; j < term->strain_count; j++) {
                stressed[i] = add_scaled(stressed[i], term->gradients[j][second], stiffness[i][j]);
            }
        }
        for (uint32_t first = 0; first <= second; first++) {
            Block block = diagonal(0);
            for (uint32_t i = 0; i < term->strain_count; i++) {
                block = add_outer(block, term->gradients[i][first], stressed[i], 1);
            }
            tc_add_block(assembly, term->nodes, first, second, block, PART_DEFINITE);
        }
    }
}

double tc_strain_change(const Assembly *assembly, const Term *term, uint32_t strain) {
    double change = 0;
    for (uint32_t i = 0; i < term->node_count; i++) {
        change += dot(term->gradients[strain][i], assembly->step[term->nodes[i]]);
    }
    return change;
}

/* `change` is the strain's along the step, and `gain` the stress's. */
static double next_expectation(const Response *response, const StrainMemory *memory, double change,
                               double gain) {
    if (response->excess != 0) {
        return (response->excess + gain) * response->excess > 0 ? response->excess + gain : 0;
    }
    const double borne = anticipation(response, memory) * change;
    if (borne * memory->expected > 0) {
        return borne;
    }
    return change > response->room_above    ? response->guess
           : -change > response->room_below ? -response->guess
                                            : 0;
}

static void look_ahead(Assembly *assembly, const Term *term) {
    double stiffness[3][3];
    double changes[3];
    double corrections[3] = {0};
    find_stiffness(assembly, term, stiffness);
    for (uint32_t i = 0; i < term->strain_count; i++) {
        changes[i] = tc_strain_change(assembly, term, i);
    }
    for (uint32_t i = 0; i < term->strain_count; i++) {
        double gain = 0;
        for (uint32_t j = 0; j < term->strain_count; j++) {
            gain += stiffness[i][j] * changes[j];
            corrections[i] += stiffness[i][j] * term->curvatures[j];
        }
        StrainMemory *memory = term->memories[i];
        if (memory) {
            memory->expected = next_expectation(&term->responses[i], memory, changes[i], gain);
            memory->predicted = stress_of(assembly, term, i) + gain;
        }
    }
    add_forces(assembly, term, corrections);
}

void tc_assemble_term(Assembly *assembly, Term *term) {
    if (assembly->purpose == FOR_GRADIENT) {
        double stresses[3];
        for (uint32_t i = 0; i < term->strain_count; i++) {
            stresses[i] = stress_of(assembly, term, i);
        }
        add_forces(assembly, term, stresses);
    } else if (assembly->purpose == FOR_HESSIAN) {
        add_stiffness(assembly, term);
    } else if (assembly->purpose == FOR_CORRECTION) {
        look_ahead(assembly, term);
    }
}

void tc_add_block(Assembly *assembly, const uint32_t *nodes, uint32_t first, uint32_t second,
                  Block block, Part part) {
    const uint32_t row = nodes[first];
    const uint32_t column = nodes[second];
    const bool row_is_free = width_of(assembly->hessian, row) > 0;
    const bool column_is_free = width_of(assembly->hessian, column) > 0;
    if (row_is_free && column_is_free) {
        tc_sparse_add(assembly->hessian, row, column, block, part);
        if (row == column && first != second) {
            tc_sparse_add(assembly->hessian, row, column, transposed(block), part);
        }
    } else if (assembly->step && part == PART_DEFINITE && row_is_free) {
        add_gradient(assembly, row, apply(block, assembly->step[column]));
    } else if (assembly->step && part == PART_DEFINITE && column_is_free) {
        add_gradient(assembly, column, apply(transposed(block), assembly->step[row]));
    }
}
