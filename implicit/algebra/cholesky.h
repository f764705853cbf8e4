/* Sparse Cholesky factorisation, by CHOLMOD. */
#ifndef TRICOT_IMPLICIT_CHOLESKY_H
#define TRICOT_IMPLICIT_CHOLESKY_H

#include "implicit/algebra/sparse.h"

typedef struct Cholesky Cholesky;

/* Loads the library that the variable TRICOT_CHOLMOD names, or else the system's. */
tricot_status tc_cholesky_open(Cholesky **cholesky, tricot_error *error);
void tc_cholesky_close(Cholesky *cholesky);

/* Orders a new pattern, and gives the bytes that its factor will need, or 0 if it cannot. */
uint64_t tc_cholesky_analyse(Cholesky *cholesky, const Sparse *matrix);

typedef enum {
    FACTOR_DONE,
    FACTOR_INDEFINITE,
    FACTOR_NO_MEMORY
} FactorOutcome;

FactorOutcome tc_cholesky_factorise(Cholesky *cholesky, const Sparse *matrix);

/* Replaces a Vector for each node by the solution, which is 0 at fixed nodes. False if memory ran
 * out. */
bool tc_cholesky_solve(Cholesky *cholesky, const Sparse *matrix, Vector *nodes);

#endif
