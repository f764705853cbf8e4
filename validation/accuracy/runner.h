/* A scene's world, stepped and timed at a fixed number of substeps by one solver or the other. */
#ifndef TRICOT_VALIDATION_ACCURACY_RUNNER_H
#define TRICOT_VALIDATION_ACCURACY_RUNNER_H

#include "validation/accuracy/sample.h"

#include <tricot/implicit.h>
#include <tricot/io.h>

/* Norms of one quantity: at each step, and over all of them. */
typedef struct Series {
    Norms *steps;
    Norms all;
} Series;

typedef struct AccuracyRun {
    uint32_t substeps;
    Series errors[QUANTITIES];
    uint64_t steps;           /* that it has taken */
    uint64_t non_finite_step; /* after which it was not finite, and stopped; or 0 */
    uint64_t launches;        /* in a step */
    double seconds;           /* in stepping */
} AccuracyRun;

typedef struct Runner {
    const tricot_scene *scene;
    double (*clock)(void);
    AccuracyRun *run; /* gives the substeps, and gets the steps and their cost */
    tricot_world *world;
    tricot_implicit *implicit; /* NULL for the real-time solver */
} Runner;

/* Builds the world with the scene's own substeps, for the real-time solver. Close the runner
 * whatever this returns. */
tricot_status tc_runner_open(Runner *runner, const tricot_world_options *options,
                             tricot_error *error);
void tc_runner_close(Runner *runner);

/* One of these readies it to step. */
tricot_status tc_runner_use_realtime(Runner *runner, tricot_error *error);
tricot_status tc_runner_use_implicit(Runner *runner, const tricot_implicit_options *options,
                                     tricot_error *error);

/* Puts its particles where another run's are, and as fast. It keeps the state that only its own
 * solver has, such as half angles: the reference has none, and zeros would relax every hinge. */
tricot_status tc_runner_restart(Runner *runner, const Sample *sample, tricot_error *error);

/* Takes a step, and reads the result. */
tricot_status tc_runner_step(Runner *runner, Sample *sample, tricot_error *error);

#endif
