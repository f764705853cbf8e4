/* The rival: another build of the tricot program, from release 0.1 on, which --against names.
 *
 * It is driven by its command line alone. A turn is one `tricot bench` with one repeat, which runs
 * the scene untimed and then times a window just before it exits. So our own turn at the same
 * window follows within milliseconds, however long the run before it was. */
#ifndef TRICOT_BENCH_RIVAL_H
#define TRICOT_BENCH_RIVAL_H

#include "bench/spawner.h"

#include <tricot/io.h>

typedef struct Rival {
    const char *program;
    const Spawner *spawner;
    char version[32];
    uint32_t solver_revision;
} Rival;

/* Fails unless the program runs, and says that it is tricot. */
tricot_status tc_rival_find(const char *program, const Spawner *spawner, Rival *rival,
                            tricot_error *error);

typedef struct RivalWork {
    const Rival *rival;
    const tricot_scene *scene;
    const char *const *overrides; /* the scene's, which the text of a capture does not hold */
    size_t override_count;
    const tricot_world_options *world;
    uint64_t steps;
    uint64_t window;
    uint32_t substeps; /* always stated, since builds differ in their default */
} RivalWork;

typedef struct RivalTurn {
    double step_seconds;
    double strain_mean_run;
    uint32_t substeps;
    char hash[17];
    char commit[64];
    char driver[256];
} RivalTurn;

tricot_status tc_rival_take_turn(const RivalWork *work, RivalTurn *turn, tricot_error *error);

/* Its stretch at the end of the run, as stretch.h measures it; NaN for a capture. */
tricot_status tc_rival_stretch(const RivalWork *work, double *stretch, tricot_error *error);

#endif
