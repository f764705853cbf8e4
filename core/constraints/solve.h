/* What every constraint type needs on the device: its buffers, and its stages in an iteration. */
#ifndef TRICOT_CORE_CONSTRAINTS_SOLVE_H
#define TRICOT_CORE_CONSTRAINTS_SOLVE_H

#include "core/constraints/sets.h"

/* W / (W + compliance / h^2) of a spring in N/m, or 0 where nothing can move. */
double tc_stiffness_factor(double inverse_mass, double stiffness, double h);
/* XPBD's compliance over h^2: 0 if the stiffness is rigid, and negative if it is 0. */
double tc_compliance(double stiffness, double h);

/* Jacobi gives each of a particle's constraints an equal part of its mass, which keeps momentum and
 * stiffness. */
static inline double split_inverse_mass(const Cloth *cloth, uint32_t slot, double constraints) {
    return inverse_mass_of(cloth, slot) * fmax(constraints, 1);
}

/* The inverse masses that constraints see, by slot, in a new array; or NULL. */
double *tc_constraint_masses(Host *host, const Cloth *cloth);

/* Whether any cloth solves a type with this launch flag. */
bool tc_any_variant(const tricot_world *world, ConstraintId id, uint32_t flag);

/* Writes the corners, supports and constants of a feature's constraints. */
void tc_fill_constraints(const tricot_world *world, const Feature *feature, const Cloth *cloth,
                         Writer *out);

GridHint tc_grid_hint(const tricot_world *world, const Cloth *cloth);

/* Solves every type once, or without `bends` all but those that resist bending. */
void tc_emit_constraints(tricot_world *world, bool bends);

#endif
