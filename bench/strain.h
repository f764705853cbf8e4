/* The time to a stated strain. A step's time alone says little, since a solver can be as fast as it
 * likes if its cloth may be rubber. */
#ifndef TRICOT_BENCH_STRAIN_H
#define TRICOT_BENCH_STRAIN_H

#include "bench/load.h"

/* As tc_suite_load, with the fewest substeps at which the mean strain over the run is at most
 * options->strain. TRICOT_ERROR_LIMIT says that no number will do. */
tricot_status tc_load_for_strain(const char *name, bool files_win, const SuiteOptions *options,
                                 Trial *trial, tricot_error *error);

/* As tc_suite_load, with so many substeps. They do not show among the trial's overrides. */
tricot_status tc_load_with_substeps(const char *name, bool files_win, const SuiteOptions *options,
                                    uint32_t substeps, Trial *trial, tricot_error *error);

#endif
