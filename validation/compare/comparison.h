/* One scene's comparison while it is under way. */
#ifndef TRICOT_VALIDATION_COMPARE_COMPARISON_H
#define TRICOT_VALIDATION_COMPARE_COMPARISON_H

#include "validation/compare/options.h"
#include "validation/compare/rounding.h"

typedef enum Duty {
    DUTY_EXACT,    /* must give the reference's bits */
    DUTY_ROUNDING, /* must stay within rounding of it */
    DUTY_FLOAT64,  /* a control: shows what float32 rounding does */
    DUTY_TWIN      /* a control: shows what one ULP in the start does */
} Duty;

/* Where particles are, and their velocities: three values each, cloth after cloth. */
typedef struct Motion {
    double *positions;
    double *velocities;
} Motion;

/* A run beside the reference. */
typedef struct Entrant {
    Run run;
    const char *name;
    Duty duty;
    bool identical; /* so far */
    uint64_t steps_compared;
    uint64_t next_step; /* the one that it would take without a restart, from 0 */
    Difference difference;
    RoundingErrors rounding;
    double max_error;        /* m, after a whole step */
    double drift_tolerance;  /* m, where a free run's error is largest */
    double *particle_errors; /* m, the worst of each so far */
    json_t *curve;           /* [step, the largest error in m] for each step compared */
} Entrant;

typedef struct Comparison {
    const CompareOptions *options;
    Failure failure;
    Run reference;
    Run gauge;         /* beside a float64 reference, which cannot show how float32 rounds */
    Entrant *entrants; /* the backends, then any controls */
    uint32_t entrant_count;
    size_t particles;
    Checkpoint start; /* the reference before the latest step */
    Motion expected;  /* the reference after it */
    Motion actual;    /* work space */
    json_t *windows;  /* [first step, last step] of each stretch compared */
} Comparison;

static inline bool is_control(const Entrant *entrant) {
    return entrant->duty == DUTY_FLOAT64 || entrant->duty == DUTY_TWIN;
}

#endif
