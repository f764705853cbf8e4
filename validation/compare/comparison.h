/* One scene's comparison while it is under way. */
#ifndef TRICOT_VALIDATION_COMPARE_COMPARISON_H
#define TRICOT_VALIDATION_COMPARE_COMPARISON_H

#include "validation/compare/options.h"
#include "validation/compare/rounding.h"

typedef enum Criterion {
    CRITERION_EXACT,    /* must give the reference's bits */
    CRITERION_ROUNDING, /* must stay within rounding of it */
    CRITERION_FLOAT64,  /* a control: shows what float32 rounding does */
    CRITERION_ONE_ULP   /* a control: shows what one ULP in the start does */
} Criterion;

/* Where particles are, and their velocities: three values each, cloth after cloth. */
typedef struct Kinematics {
    double *positions;
    double *velocities;
} Kinematics;

/* A run that is compared with the reference: a backend under test, or a control. */
typedef struct Candidate {
    Run run;
    const char *name;
    Criterion criterion;
    bool identical; /* so far */
    uint64_t steps_compared;
    uint64_t next_step; /* the one that it would take without a restart, from 0 */
    Difference difference;
    bool reproduced;
    tricot_error no_reproducer; /* why, if one was asked for */
    RoundingErrors rounding;
    double max_error;        /* m, after a whole step */
    double drift_tolerance;  /* m, where a free run's error is largest */
    double *particle_errors; /* m, the worst of each so far */
    json_t *curve;           /* [step, the largest error in m] for each step compared */
    json_t *allowed;         /* [step, the drift allowed in m], where a free run is held to that */
} Candidate;

typedef struct Comparison {
    const CompareOptions *options;
    Failure failure;
    Run reference;
    Run gauge;             /* float32; derives tolerances when the reference is float64 */
    Candidate *candidates; /* the backends, then any controls */
    uint32_t candidate_count;
    size_t particles;
    Checkpoint start;    /* the reference before the latest step */
    Kinematics expected; /* the reference after it */
    Kinematics actual;   /* work space */
    json_t *windows;     /* [first step, last step] of each stretch compared */
} Comparison;

static inline bool is_control(const Candidate *candidate) {
    return candidate->criterion == CRITERION_FLOAT64 || candidate->criterion == CRITERION_ONE_ULP;
}

#endif
