/* Merges a sweep's results into one report, in the plan's order. docs/sweeps.md gives its keys. */
#ifndef TRICOT_CLI_SWEEP_MERGE_H
#define TRICOT_CLI_SWEEP_MERGE_H

#include "cli/sweep/sweep.h"

/* NULL if memory ran out. */
json_t *merge_results(const Sweep *sweep);

/* Writes report.json and report.html, and prints any error. */
ExitCode write_sweep_report(const json_t *report, const char *folder);

void print_sweep_table(const json_t *report);

#endif
