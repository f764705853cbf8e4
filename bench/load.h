/* From the name of a scene to a trial of it. */
#ifndef TRICOT_BENCH_LOAD_H
#define TRICOT_BENCH_LOAD_H

#include "bench/trial.h"

typedef struct SuiteOptions {
    Method method;
    tricot_world_options world;
    tricot_scene_options scene;
    const char *bundled_folder; /* of the bundled scenes, or NULL */
    uint64_t steps;             /* in place of each scene's, unless 0 */
    uint64_t window;            /* 0 chooses */
    double strain;              /* that each scene takes the substeps to reach, unless 0 */
    bool by_stretch;    /* `strain` bounds the stretch after the run, and not the mean over it */
    const Rival *rival; /* that each scene is timed against, or NULL */
    const Spawner *spawner;
} SuiteOptions;

/* Readies a trial of a scene of the catalogue, a bundled scene or a file. `files_win` lets a file
 * hide a scene of its name. */
tricot_status tc_suite_load(const char *name, bool files_win, const SuiteOptions *options,
                            Trial *trial, tricot_error *error);

#endif
