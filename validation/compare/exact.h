/* Strict lockstep: checks a backend bit for bit after a step, and narrows down a mismatch. */
#ifndef TRICOT_VALIDATION_COMPARE_EXACT_H
#define TRICOT_VALIDATION_COMPARE_EXACT_H

#include "validation/compare/difference.h"
#include "validation/compare/run.h"

/* Both worlds have just taken the step after `start`, or, if that is NULL, have just been built.
 * Compares their state and vertices. After a difference both worlds need restoring. */
Difference tc_exact_check(const Run *reference, const Run *backend, const Checkpoint *start);

#endif
