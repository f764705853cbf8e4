/* The two things that are asked of a problem. Each leaves its result in X and VELOCITY. */
#ifndef TRICOT_IMPLICIT_SOLVERS_H
#define TRICOT_IMPLICIT_SOLVERS_H

#include "implicit/solvers/problem.h"

tricot_status tc_solve_step(Problem *problem);
tricot_status tc_solve_equilibrium(Problem *problem);

#endif
