/* How much softer than its material the solver leaves a cloth (docs/accuracy.md).
 *
 * One iteration passes a load only a few particles on, so it gives cloth a compliance of its own,
 * in proportion to h^2. These are for h = 1 s, and allow for the iterations and the relaxation. */
#ifndef TRICOT_CONVERGENCE_SOFTNESS_H
#define TRICOT_CONVERGENCE_SOFTNESS_H

#include "core/world/world.h"

/* The means over a cloth. */
typedef struct {
    double stretch; /* the solver's compliance, in m/N */
    double bending; /* the solver's compliance over the hinges' own; infinite if they are rigid */
} Softness;

tricot_status tc_measure_softness(Host *host, const Cloth *cloth, Softness *softness);

/* The solver's compliance in each triangle, in a new array; or NULL. */
double *tc_triangle_compliances(Host *host, const Cloth *cloth);
/* The part of a strain that comes from the solver, if its compliance is that, and h is the
 * world's. */
double tc_false_part(const Cloth *cloth, double compliance, double stiffness);
/* As Softness.bending, for one hinge. `masses` are tc_constraint_masses'. */
double tc_hinge_softness(const Cloth *cloth, const Constraint *hinge, const double *masses);

/* What a triangle counts for in a mean: about 1, but less for a sliver, whose strain says
 * little. */
double tc_shape_weight(const Cloth *cloth, uint32_t triangle);

#endif
