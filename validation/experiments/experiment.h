/* Physics experiments: small worlds whose outcome mechanics predicts. */
#ifndef TRICOT_EXPERIMENTS_EXPERIMENT_H
#define TRICOT_EXPERIMENTS_EXPERIMENT_H

#include "validation/experiments/kinds.h"
#include "validation/experiments/lattice.h"

#include <stdbool.h>

enum {
    REFINEMENT_LEVELS = 3
};

typedef struct Experiment {
    const char *name;
    const ExperimentKind *kind;
    double tolerance; /* a fraction of the expected value, or absolute where that is 0 */
    Recipe recipe;
    /* If not 0, the recipe is the finest of three, each with half the cells of the next and a
     * quarter of its substeps (for the reference, half), and this is the order at which the error
     * should fall between them. */
    double order;
    /* The order is that of the changes between them, since the prediction is a published figure, or
     * leaves out something that refinement does not remove. Then a higher order passes too. */
    bool by_differences;
    bool lengthy;    /* it takes tens of seconds, and runs only when asked for */
    Pattern pattern; /* for the kinds that build a lattice */
    /* If not 0, the error allowed at the default settings, whatever the run says of itself. */
    double default_tolerance;
} Experiment;

typedef struct RefinementLevel {
    Recipe recipe;
    double measured;
    double error;
} RefinementLevel;

/* The same experiment with the automatic substeps that a scene gets. */
typedef struct DefaultRun {
    uint32_t substeps; /* 0 if there was no such run */
    bool converged;    /* by its own account */
    double measured;
    double error;
    double tolerance; /* infinite where nothing is promised */
    bool passed;
} DefaultRun;

typedef struct Finding {
    const char *quantity;
    double expected;
    double measured;
    double error;             /* in the sense of the tolerance, with its sign */
    bool passed;              /* at the default settings too */
    bool skipped;             /* for the time limit, or as lengthy */
    double estimated_seconds; /* 0 without a limit */
    uint32_t level_count;     /* 0 unless the experiment measures an order */
    RefinementLevel levels[REFINEMENT_LEVELS];
    DefaultRun by_default;
} Finding;

/* A measurement that misses is a finding; only a call that fails is an error. */
tricot_status tc_run_experiment(const Laboratory *laboratory, const Experiment *experiment,
                                Finding *finding, tricot_error *error);

#endif
