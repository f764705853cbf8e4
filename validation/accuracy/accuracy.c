/* Takes the reference through a scene window by window, and every other run after it. */
#include "validation/accuracy/accuracy.h"

#include "support/error.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
    /* The reference's time is about in proportion to these, so they set the default steps. */
    PARTICLE_STEPS = 30000
};

typedef struct Study {
    const tricot_scene *scene;
    const AccuracyOptions *options;
    Accuracy *result;
    tricot_error *error;
    Runner reference;
    Runner check;
    Runner runners[ACCURACY_MAX_RUNS];
    double origin[3];
    Sample start;   /* the reference as the window begins */
    Sample *window; /* and after each of its steps */
    Sample latest;  /* of another run */
    AccuracyProgress progress;
} Study;

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint32_t watch_iteration(void *user, const tricot_implicit_report *report) {
    Study *study = user;
    study->progress.iterations = report->iterations;
    return !study->options->proceed(&study->progress);
}

static void warn_of_finest(void *user, const char *message) {
    const Study *study = user;
    tc_log_warning(study->options->world.log, NULL, "in the run at %" PRIu32 " substeps: %s",
                   study->result->runs[study->result->run_count - 1].substeps, message);
}

static Runner runner_for(const Study *study, AccuracyRun *run) {
    return (Runner){.scene = study->scene, .clock = study->options->clock, .run = run};
}

/* ---- Setting up ------------------------------------------------------------------------------ */

/* From a quarter of the scene's own substeps to eight times as many. */
static void choose_ladder(Accuracy *result) {
    uint32_t last = 0;
    for (uint32_t quarters = 1; quarters <= 32; quarters *= 2) {
        const uint32_t substeps =
            (uint32_t)least((result->own_substeps * quarters + 3) / 4, ACCURACY_MAX_SUBSTEPS);
        if (substeps > last) {
            result->runs[result->run_count++].substeps = last = substeps;
        }
    }
}

static void choose_work(const Study *study) {
    const AccuracyOptions *options = study->options;
    Accuracy *result = study->result;
    const uint64_t windows = PARTICLE_STEPS / result->particles / options->window;
    const uint64_t affordable = (windows > 0 ? windows : 1) * options->window;
    result->steps = options->steps ? options->steps : least(affordable, result->scene_steps);
    result->window = least(options->window, result->steps);
    for (size_t i = 0; i < options->run_count; i++) {
        result->runs[result->run_count++].substeps = options->substeps[i];
    }
    if (options->run_count == 0) {
        choose_ladder(result);
    }
}

/* From the reference's world, while it still has the scene's settings. */
static void describe_scene(Study *study) {
    Accuracy *result = study->result;
    tricot_settings settings = {0};
    tricot_progress progress = {0};
    tricot_world_get_settings(study->reference.world, &settings, sizeof settings);
    tricot_world_get_progress(study->reference.world, &progress, sizeof progress);
    result->own_substeps = (uint32_t)progress.substeps;
    result->automatic = settings.substeps == TRICOT_AUTO_SUBSTEPS;
    result->steps_per_second = settings.steps_per_second;
    result->particles = progress.particles;
    for (int k = 0; k < 3; k++) {
        study->origin[k] = progress.origin[k];
    }
}

static tricot_status open_references(Study *study) {
    tricot_world_options world;
    tricot_world_options_default(&world, sizeof world);
    world.backend = "cpu-f64";
    world.threads = study->options->world.threads;
    tricot_implicit_options implicit = study->options->implicit;
    implicit.progress = watch_iteration;
    implicit.user = study;
    study->reference = runner_for(study, &study->result->reference);
    study->check = runner_for(study, &study->result->check);
    tricot_status status = tc_runner_open(&study->reference, &world, study->error);
    if (status == TRICOT_OK) {
        describe_scene(study);
        status = tc_runner_use_implicit(&study->reference, &implicit, study->error);
    }
    status = status == TRICOT_OK ? tc_runner_open(&study->check, &world, study->error) : status;
    return status == TRICOT_OK ? tc_runner_use_implicit(&study->check, &implicit, study->error)
                               : status;
}

/* Only the finest run has a log: the others would warn that they are not converged, which is what
 * they are there to show. */
static tricot_status open_runs(Study *study) {
    Accuracy *result = study->result;
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; status == TRICOT_OK && i < result->run_count; i++) {
        tricot_world_options world = study->options->world;
        world.log = i + 1 == result->run_count ? warn_of_finest : NULL;
        world.user = study;
        Runner *runner = &study->runners[i];
        *runner = runner_for(study, &result->runs[i]);
        status = tc_runner_open(runner, &world, study->error);
        status = status == TRICOT_OK ? tc_runner_use_realtime(runner, study->error) : status;
    }
    if (status == TRICOT_OK) {
        tricot_world_get_device(study->runners[0].world, &result->device, sizeof result->device);
    }
    return status;
}

static bool allocate_series(Series series[QUANTITIES], uint64_t steps) {
    bool allocated = true;
    for (int quantity = 0; quantity < QUANTITIES; quantity++) {
        series[quantity].steps = calloc(steps, sizeof(Norms));
        allocated &= series[quantity].steps != NULL;
    }
    return allocated;
}

static tricot_status allocate(Study *study) {
    Accuracy *result = study->result;
    study->window = calloc(result->window, sizeof *study->window);
    bool allocated = study->window && allocate_series(result->scales, result->steps) &&
                     allocate_series(result->check.errors, result->steps);
    for (size_t i = 0; allocated && i < result->run_count; i++) {
        allocated = allocate_series(result->runs[i].errors, result->steps);
    }
    return allocated ? TRICOT_OK : tc_error_no_memory(study->error);
}

/* ---- Measuring ------------------------------------------------------------------------------- */

static void record(Series *series, uint64_t step, Norms norms) {
    series->steps[step - 1] = norms;
    tc_norms_merge(&series->all, norms);
}

/* A position is held relative to the world's origin, and a strain comes from two of them. */
static void note_resolution(const Study *study, const Sample *sample) {
    double *resolutions = study->result->resolutions;
    const double epsilon = study->result->device.precision == 64 ? DBL_EPSILON : FLT_EPSILON;
    const double rounding = epsilon * tc_sample_reach(sample, study->origin).max;
    resolutions[QUANTITY_POSITION] = fmax(resolutions[QUANTITY_POSITION], rounding);
    resolutions[QUANTITY_STRAIN] = resolutions[QUANTITY_POSITION] / sample->spacing;
}

static tricot_status step(Study *study, Runner *runner, Sample *sample) {
    study->progress = (AccuracyProgress){.scene = study->result->scene,
                                         .implicit = runner->implicit != NULL,
                                         .substeps = runner->run->substeps,
                                         .step = runner->run->steps,
                                         .steps = study->result->steps};
    return study->options->proceed(&study->progress)
               ? tc_runner_step(runner, sample, study->error)
               : tc_error_set(study->error, TRICOT_ERROR_INTERRUPTED, "interrupted");
}

static tricot_status lead(Study *study, uint64_t length) {
    Accuracy *result = study->result;
    tricot_status status = tc_sample_read(&study->start, study->reference.world, study->error);
    for (uint64_t i = 0; status == TRICOT_OK && i < length; i++) {
        Sample *sample = &study->window[i];
        status = step(study, &study->reference, sample);
        if (status == TRICOT_OK) {
            record(&result->scales[QUANTITY_POSITION], result->reference.steps,
                   tc_sample_difference(sample, &study->start, QUANTITY_POSITION));
            record(&result->scales[QUANTITY_STRAIN], result->reference.steps,
                   tc_sample_strain(sample));
            note_resolution(study, sample);
        }
    }
    return status;
}

static void record_errors(AccuracyRun *run, const Sample *sample, const Sample *reference) {
    for (int quantity = 0; quantity < QUANTITIES; quantity++) {
        record(&run->errors[quantity], run->steps,
               tc_sample_difference(sample, reference, quantity));
    }
    if (!isfinite(run->errors[QUANTITY_POSITION].all.sum_of_squares)) {
        run->non_finite_step = run->steps;
    }
}

static tricot_status follow(Study *study, Runner *runner, uint64_t length) {
    AccuracyRun *run = runner->run;
    tricot_status status = run->steps > 0 && !run->non_finite_step
                               ? tc_runner_restart(runner, &study->start, study->error)
                               : TRICOT_OK;
    for (uint64_t i = 0; status == TRICOT_OK && i < length && !run->non_finite_step; i++) {
        status = step(study, runner, &study->latest);
        if (status == TRICOT_OK) {
            record_errors(run, &study->latest, &study->window[i]);
        }
    }
    return status;
}

static void shorten(Series *series, uint64_t steps) {
    series->all = (Norms){0};
    for (uint64_t i = 0; i < steps; i++) {
        tc_norms_merge(&series->all, series->steps[i]);
    }
}

/* Drops the window that the reference failed in, which no real-time run has begun. */
static void cut_short(Accuracy *result, uint64_t steps) {
    result->cut_short = true;
    result->steps = result->check.steps = steps;
    for (int quantity = 0; quantity < QUANTITIES; quantity++) {
        shorten(&result->scales[quantity], steps);
        shorten(&result->check.errors[quantity], steps);
    }
}

static tricot_status take_window(Study *study) {
    Accuracy *result = study->result;
    const uint64_t finished = result->reference.steps;
    const uint64_t length = least(result->window, result->steps - finished);
    tricot_status status = lead(study, length);
    status = status == TRICOT_OK ? follow(study, &study->check, length) : status;
    if (status == TRICOT_ERROR_UNSOLVED) {
        cut_short(result, finished);
    }
    for (size_t i = 0; status == TRICOT_OK && i < result->run_count; i++) {
        status = follow(study, &study->runners[i], length);
    }
    return status;
}

static void close_study(Study *study) {
    for (uint64_t i = 0; study->window && i < study->result->window; i++) {
        tc_sample_free(&study->window[i]);
    }
    free(study->window);
    tc_sample_free(&study->start);
    tc_sample_free(&study->latest);
    for (size_t i = 0; i < ACCURACY_MAX_RUNS; i++) {
        tc_runner_close(&study->runners[i]);
    }
    tc_runner_close(&study->check);
    tc_runner_close(&study->reference);
}

static tricot_status check_scene(const tricot_scene *scene, const AccuracyOptions *options,
                                 tricot_error *error) {
    if (tricot_scene_capture(scene)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "%s is a capture, whose calls set the substeps; name a scene",
                            tricot_scene_file(scene, 0));
    }
    return options->steps > 0 || tricot_scene_steps(scene) > 0
               ? TRICOT_OK
               : tc_error_set(error, TRICOT_ERROR_ARGUMENT, "the scene has no steps to measure");
}

tricot_status tc_measure_accuracy(const tricot_scene *scene, const AccuracyOptions *options,
                                  Accuracy *result, tricot_error *error) {
    *result = (Accuracy){.scene = tricot_scene_name(scene),
                         .scene_steps = tricot_scene_steps(scene),
                         .math = options->world.math,
                         .reference.substeps = options->reference_substeps,
                         .check.substeps = options->reference_substeps / 2};
    Study study = {.scene = scene, .options = options, .result = result, .error = error};
    tricot_status status = check_scene(scene, options, error);
    status = status == TRICOT_OK ? open_references(&study) : status;
    if (status == TRICOT_OK) {
        choose_work(&study);
        status = allocate(&study);
    }
    status = status == TRICOT_OK ? open_runs(&study) : status;
    while (status == TRICOT_OK && result->reference.steps < result->steps) {
        status = take_window(&study);
    }
    close_study(&study);
    return status;
}

void tc_accuracy_free(Accuracy *result) {
    for (int quantity = 0; quantity < QUANTITIES; quantity++) {
        free(result->scales[quantity].steps);
        free(result->check.errors[quantity].steps);
        for (size_t i = 0; i < result->run_count; i++) {
            free(result->runs[i].errors[quantity].steps);
        }
    }
    *result = (Accuracy){0};
}
