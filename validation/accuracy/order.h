/* The order of convergence: the p for which the RMS error goes as substeps to the power -p. Only
 * errors that stand clear of the floor take part. */
#ifndef TRICOT_VALIDATION_ACCURACY_ORDER_H
#define TRICOT_VALIDATION_ACCURACY_ORDER_H

#include "validation/accuracy/accuracy.h"

/* How many times the floor an error must be. */
#define FLOOR_CLEARANCE 2

/* The RMS error that cannot be told from the reference's own, or from rounding. */
double tc_accuracy_floor(const Accuracy *result, Quantity quantity);

/* False for a run that is not finite. */
bool tc_is_at_floor(const Accuracy *result, size_t run, Quantity quantity);

typedef struct Fit {
    double order;  /* NaN from fewer than two runs */
    double factor; /* the error that it gives for one substep */
    size_t count;  /* of runs that took part */
    uint32_t least_substeps;
    uint32_t most_substeps;
} Fit;

/* By least squares in the logarithms, over all runs. */
Fit tc_fit_order(const Accuracy *result, Quantity quantity);

/* From the run before to this one; or NaN. */
double tc_local_order(const Accuracy *result, size_t run, Quantity quantity);

#endif
