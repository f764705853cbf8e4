/* Newton's method, within the loop that moves multipliers and friction on. */
#ifndef TRICOT_IMPLICIT_CONVERGE_H
#define TRICOT_IMPLICIT_CONVERGE_H

#include "implicit/solvers/problem.h"

typedef struct {
    double residual;
    double violation;
    double final_violation; /* that of the last of several solves, which a failure quotes */
    bool hardens;           /* penalties rise where the violation stalls */
    bool follows;    /* friction follows the normal forces, and must balance with the latest */
    uint64_t effort; /* iterations after which it stops short, without an error; 0 for never */
    uint64_t last_iteration; /* of the report, at which it fails */
} Target;

/* Takes the fixed nodes to their goals, and the others to balance. */
tricot_status tc_converge(Problem *problem, Target target);

/* Shows it to the caller, who may interrupt. */
tricot_status tc_count_iteration(const Problem *problem);

/* For a new solve: lets raised penalties fall back a little. */
void tc_relax_penalties(Problem *problem);

/* Adds the balance of a finished solve to the report. */
void tc_report_balance(const Problem *problem);

#endif
