/* The speed targets, and the figures that are measured with them. */
#ifndef TRICOT_BENCH_TARGETS_H
#define TRICOT_BENCH_TARGETS_H

#include "bench/match.h"

#include <jansson.h>

/* A match that has been played. */
typedef struct Outcome {
    const Trial *subject;
    const Trial *baseline;
    const json_t *result; /* the subject's */
    const Method *method;
    tricot_status *status; /* for a measure that does more work, and may fail */
    tricot_error *error;
} Outcome;

typedef enum Relation {
    AT_LEAST,
    AT_MOST,
    UNDER,
    FIGURE /* it has no bound, and is given whenever its match is played */
} Relation;

typedef struct Target {
    const char *name;
    const char *work;
    Relation relation;
    double bound;
    const char *unit;
    Spread (*measure)(const Outcome *outcome);
    const Match *match; /* targets that share one are neighbours */
} Target;

extern const Target tc_targets[];
extern const size_t tc_target_count;

#endif
