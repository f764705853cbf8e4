/* Measures and prints what `tricot run` ended with. */
#ifndef TRICOT_CLI_RUN_SUMMARY_H
#define TRICOT_CLI_RUN_SUMMARY_H

#include "cli/command.h"

#include <tricot/io.h>

/* What is gathered while stepping. */
typedef struct RunTotals {
    uint64_t steps; /* taken by this run, which may have resumed another */
    double seconds;
    double strain_sum;
    uint64_t strain_samples;
} RunTotals;

ExitCode print_run_summary(const Arguments *arguments, const tricot_scene *scene,
                           tricot_world *world, const RunTotals *totals);

#endif
