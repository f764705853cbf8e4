/* A match: the one or two trials, timed in turn, that a target's figure comes from. */
#ifndef TRICOT_BENCH_MATCH_H
#define TRICOT_BENCH_MATCH_H

#include "bench/load.h"

enum {
    MOST_OVERRIDES = 3,
    RIVAL_SUBSTEPS = 40 /* at which the rival sets the strain to reach */
};

#define DEFAULT_THREADS UINT32_MAX /* for a side that leaves the number to the library */

typedef struct Side {
    const char *scene; /* NULL for a match that has no baseline */
    uint64_t steps;    /* 0 for the scene's */
    uint64_t window;   /* 0 chooses */
    const char *overrides[MOST_OVERRIDES];
    const char *backend; /* NULL for "cpu" */
    uint32_t threads;    /* 0 for one */
} Side;

/* Whether the subject also takes turns with the rival. Its overrides then only turn off contact
 * that release 0.1 lacks, and that release gets the scene without them. */
typedef enum Rivalry {
    ALONE,
    AT_SAME_SUBSTEPS,
    AT_SAME_STRAIN /* both our sides take the substeps that reach the rival's strain */
} Rivalry;

typedef struct Match {
    Side subject;
    Side baseline;
    Rivalry rivalry;
    bool busy;        /* other work keeps one core busy */
    uint32_t repeats; /* in place of the default, unless 0 */
} Match;

static inline size_t sides_in(const Match *match) {
    return match->baseline.scene ? 2 : 1;
}

/* Runs its trials, the subject first. TRICOT_ERROR_LIMIT says that we reach neither the rival's
 * strain nor its stretch. Close the trials whatever this returns. */
tricot_status tc_play_match(const Match *match, const SuiteOptions *options, Trial trials[2],
                            tricot_error *error);

#endif
