/* Measures the real-time solver against the implicit reference, at several substep counts.
 *
 * The reference runs through the scene once. Every other run is put back on it at the start of each
 * window, so that an error has only a few steps in which to grow. docs/accuracy.md defines the
 * figures. */
#ifndef TRICOT_VALIDATION_ACCURACY_ACCURACY_H
#define TRICOT_VALIDATION_ACCURACY_ACCURACY_H

#include "validation/accuracy/runner.h"

#include <tricot/implicit.h>
#include <tricot/io.h>

enum {
    ACCURACY_MAX_RUNS = 16,
    ACCURACY_MAX_SUBSTEPS = 4096,
    ACCURACY_WINDOW = 6,
    ACCURACY_REFERENCE_SUBSTEPS = 8
};

typedef struct AccuracyProgress {
    const char *scene;
    bool implicit;       /* whether the run in hand is the reference's */
    uint32_t substeps;   /* of that run */
    uint64_t step;       /* that it has taken */
    uint64_t steps;      /* that it will take */
    uint64_t iterations; /* of Newton's method, so far in this step */
} AccuracyProgress;

typedef struct AccuracyOptions {
    tricot_world_options world; /* of the real-time runs; its `user` is replaced */
    tricot_implicit_options implicit;
    uint32_t substeps[ACCURACY_MAX_RUNS]; /* ascending */
    size_t run_count;                     /* 0 for a ladder round the scene's own substeps */
    uint64_t steps;                       /* 0 for as many as the reference takes in fair time */
    uint64_t window;                      /* steps between restarts, from 1 */
    uint32_t reference_substeps;          /* from 2 */
    double (*clock)(void);                /* s */
    /* Called before each step and after each iteration. False interrupts the work. */
    bool (*proceed)(const AccuracyProgress *progress);
} AccuracyOptions;

typedef struct Accuracy {
    const char *scene; /* its name, which belongs to it */
    tricot_device_info device;
    uint32_t math;
    uint32_t own_substeps; /* those that the scene starts with */
    bool automatic;        /* whether it chose them */
    size_t particles;
    uint64_t scene_steps;
    uint64_t steps; /* that were measured */
    bool cut_short; /* the reference could not solve the window after them */
    uint64_t window;
    double steps_per_second;
    /* The reference's displacement since the start of the window, and its strain. */
    Series scales[QUANTITIES];
    double resolutions[QUANTITIES]; /* of the real-time runs' numbers */
    AccuracyRun reference;          /* without errors */
    AccuracyRun check;              /* the reference again, at half the substeps */
    AccuracyRun runs[ACCURACY_MAX_RUNS];
    size_t run_count;
} Accuracy;

/* Free the result whatever this returns. With TRICOT_ERROR_UNSOLVED it has the windows that were
 * finished, and 0 steps if none was. */
tricot_status tc_measure_accuracy(const tricot_scene *scene, const AccuracyOptions *options,
                                  Accuracy *result, tricot_error *error);
void tc_accuracy_free(Accuracy *result);

#endif
