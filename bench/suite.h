/* The two things that the benchmark runs: a list of scenes, and the speed targets. */
#ifndef TRICOT_BENCH_SUITE_H
#define TRICOT_BENCH_SUITE_H

#include "bench/load.h"

#include <jansson.h>

/* Notes in the document that `name` was not measured, for the reason in `error`. */
tricot_status tc_suite_skip(json_t *document, const char *name, tricot_error *error);

/* These add to a document of results. With no names they run the standard scenes, or every target,
 * and skip what this build cannot do. A missed target is a finding, not an error. */
tricot_status tc_run_scenes(const char *const *names, size_t count, const SuiteOptions *options,
                            json_t *document, tricot_error *error);
tricot_status tc_run_targets(const char *const *names, size_t count, const SuiteOptions *options,
                             json_t *document, tricot_error *error);

#endif
