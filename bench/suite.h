/* The two things that the benchmark runs: a list of scenes, and the speed targets. */
#ifndef TRICOT_BENCH_SUITE_H
#define TRICOT_BENCH_SUITE_H

#include "bench/trial.h"

#include <jansson.h>

typedef struct SuiteOptions {
    Method method;
    tricot_world_options world;
    tricot_scene_options scene;
    const char *bundled_folder; /* of the bundled scenes, or NULL */
    const char *report; /* a file that will be written, so no scene may come from it; or NULL */
    uint64_t steps;     /* in place of each scene's, unless 0 */
    uint64_t window;    /* 0 chooses */
} SuiteOptions;

/* Readies a trial of a scene of the catalogue, a bundled scene or a file. `files_win` lets a file
 * hide a scene of its name. */
tricot_status tc_suite_load(const char *name, bool files_win, const SuiteOptions *options,
                            Trial *trial, tricot_error *error);

/* Notes in the document that `name` was not measured, for the reason in `error`. */
tricot_status tc_suite_skip(json_t *document, const char *name, tricot_error *error);

/* These add to a document of results. With no names they run the standard scenes, or every target,
 * and skip what this build cannot do. A missed target is a finding, not an error. */
tricot_status tc_run_scenes(const char *const *names, size_t count, const SuiteOptions *options,
                            json_t *document, tricot_error *error);
tricot_status tc_run_targets(const char *const *names, size_t count, const SuiteOptions *options,
                             json_t *document, tricot_error *error);

#endif
