/* Inelastic impacts.
 *
 * Cloth does not bounce, but a barrier is elastic, and BDF2's history would throw a particle back
 * at up to 1.25 times its speed. So a pair that has just landed loses its approach, from the whole
 * of that history, and feels the friction of that impulse. */
#ifndef TRICOT_IMPLICIT_LANDING_H
#define TRICOT_IMPLICIT_LANDING_H

#include "implicit/solvers/problem.h"

/* Call it once a substep has its velocities, and before its reactions are added. */
void tc_land(Problem *problem);

#endif
