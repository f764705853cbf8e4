/* The error after whole steps, and whether chaos explains it. */
#ifndef TRICOT_VALIDATION_COMPARE_DRIFT_H
#define TRICOT_VALIDATION_COMPARE_DRIFT_H

#include "validation/compare/comparison.h"

/* A free run may be DRIFT_FACTOR times as far off as the controls get by twice its step: chaos
 * sets in at different moments in different runs. */
#define DRIFT_FACTOR 32

/* Fills `expected`. If cloths have come or gone, each particle's worst error starts afresh. */
void tc_drift_read_reference(Comparison *comparison);

/* Makes a run differ from the state that it has by up to one ULP in each value. */
void tc_drift_nudge(const Run *run);

/* Records how far a candidate is from `expected`, after `step` steps. */
void tc_drift_measure(Comparison *comparison, Candidate *candidate, uint64_t step);

/* Holds a finished free run to the controls. */
void tc_drift_judge(Comparison *comparison, Candidate *candidate);

#endif
