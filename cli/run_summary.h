/* Measures and prints what `tricot run` ended with. */
#ifndef TRICOT_CLI_RUN_SUMMARY_H
#define TRICOT_CLI_RUN_SUMMARY_H

#include "cli/reference.h"
#include "cli/run/capture.h"
#include "support/snapshot.h"

#include <jansson.h>
#include <tricot/io.h>

/* What is gathered while stepping. */
typedef struct RunTotals {
    uint64_t steps; /* taken by this run, which may have resumed another */
    double seconds;
    double strain_sum;
    uint64_t strain_samples;
    uint64_t checked_states; /* for intersections */
    uint64_t intersections_max;
    uint64_t intersection_step; /* the first that was found to have any */
    bool has_forces;      /* the last step was measured, or can be taken again from this state */
    Snapshot before_last; /* whoever steps frees it */
    CaptureCheck capture;
    Reference reference; /* it takes the steps, if it has a solver */
} RunTotals;

/* Both may take the last step again, to measure its forces.
 *
 * What `run --json` prints. The caller owns `*json`. */
tricot_status run_summary_json(const Arguments *arguments, const tricot_scene *scene,
                               tricot_world *world, const RunTotals *totals, json_t **json,
                               tricot_error *error);

ExitCode print_run_summary(const Arguments *arguments, const tricot_scene *scene,
                           tricot_world *world, const RunTotals *totals);

#endif
