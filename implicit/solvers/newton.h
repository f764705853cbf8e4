/* One step of Newton's method, which lowers the energy and never crosses a barrier. */
#ifndef TRICOT_IMPLICIT_NEWTON_H
#define TRICOT_IMPLICIT_NEWTON_H

#include "implicit/solvers/problem.h"

/* It needs the problem to have been weighed, and weighs it again. With `drives`, fixed nodes go as
 * far towards their goals as they can, and the energy may rise. */
tricot_status tc_take_newton_step(Problem *problem, bool drives);

/* Goes as much of the straight way to TRIAL as is free. */
void tc_approach_trial(Problem *problem);

typedef enum {
    STABLE,
    UNSTABLE,
    UNSTABLE_AND_STUCK
} Stability;

/* Whether the exact Hessian is positive definite, with the least shift. If it is not, this steps
 * down along a direction of negative curvature. */
tricot_status tc_test_stability(Problem *problem, Stability *stability);

#endif
