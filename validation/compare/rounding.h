/* Lockstep for a backend that may round differently: restarts each pass from the reference's input,
 * measures its error, and holds it to what rounding can explain. */
#ifndef TRICOT_VALIDATION_COMPARE_ROUNDING_H
#define TRICOT_VALIDATION_COMPARE_ROUNDING_H

#include "validation/compare/difference.h"
#include "validation/compare/distribution.h"
#include "validation/compare/run.h"

typedef struct PassErrors {
    const char *pass;
    Distribution metres;   /* of the lengths that it changed */
    Distribution ulps;     /* of every real number that it changed */
    json_t *by_step;       /* [step, the most ULPs] for each examined step */
    double step_ulps;      /* the most in the step being examined */
    double allowed_metres; /* where `metres` has its maximum */
    double allowed_ulps;   /* where `ulps` has its maximum */
    uint64_t worst_step;   /* in which `metres` has its maximum, or 0 while that is 0 */
} PassErrors;

/* What has been measured of one backend so far. Start it as zeros. */
typedef struct RoundingErrors {
    PassErrors *passes; /* in the order of their first running */
    uint32_t pass_count;
    double max_error;          /* m, in any one pass */
    double tolerance;          /* m, what was allowed there */
    uint64_t contact_switches; /* particles that a contact moved in one run only */
    Difference first_contact_switch;
} RoundingErrors;

/* Examines the step after `start`. The worlds need restoring afterwards. `gauge` is the run whose
 * input is perturbed to derive tolerances: the reference, or a trusted float32 run if the reference
 * is float64 and the backend is not. */
Difference tc_rounding_check(const Run *reference, const Run *gauge, const Run *backend,
                             const Checkpoint *start, RoundingErrors *errors);

/* A list with an object for each pass, as docs/comparing.md describes it. */
json_t *tc_rounding_passes_json(const RoundingErrors *errors);

void tc_rounding_free(RoundingErrors *errors);

#endif
