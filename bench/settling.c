/* Settles a scene once, and gives that time in the scene's own real-time steps. */
#include "bench/settling.h"

#include "bench/results.h"
#include "support/error.h"
#include "support/json_values.h"

#include <tricot/implicit.h>

static const char TARGET_SCENE[] = "skirt-cotton";
/* Two minutes, on the machine of docs/benchmarks.md. */
#define TARGET_STEPS 16000.0

typedef struct Settling {
    Trial trial; /* in real time */
    const Method *method;
    tricot_implicit_options options;
    tricot_implicit_report report;
    double seconds;
} Settling;

static uint32_t note_iteration(void *user, const tricot_implicit_report *report) {
    const Settling *job = user;
    job->method->progress(job->trial.name, report->iterations, job->options.max_iterations);
    return 0;
}

static tricot_status settle(Settling *job, tricot_error *error) {
    tricot_world_options world_options = job->trial.world;
    world_options.backend = "cpu-f64";
    tricot_implicit_options_default(&job->options, sizeof job->options);
    job->options.progress = note_iteration;
    job->options.user = job;
    tricot_world *world = NULL;
    tricot_implicit *solver = NULL;
    tricot_status status =
        tricot_scene_create_world(job->trial.scene, &world_options, &world, error);
    if (status == TRICOT_OK) {
        status = tricot_implicit_create(world, &job->options, &solver, error);
    }
    const double began = job->method->clock();
    status = status == TRICOT_OK ? tricot_implicit_settle(solver, error) : status;
    job->seconds = job->method->clock() - began;
    if (status == TRICOT_OK) {
        status = tricot_implicit_get_report(solver, &job->report, sizeof job->report, error);
    }
    tricot_implicit_destroy(solver);
    tricot_world_destroy(world);
    return status == TRICOT_OK
               ? status
               : tc_error_set(error, status, "%s: %s", job->trial.name, error->message);
}

/* The scene's name goes before `suffix`, and after `work`. */
static json_t *describe(const Settling *job, const char *suffix, const char *work, const char *unit,
                        Spread figure) {
    const char *scene = tricot_scene_name(job->trial.scene);
    return json_pack("{ss+ ss+ ss so so so}", "name", scene, suffix, "work", work, scene, "unit",
                     unit, "measured", json_finite(figure.median), "least",
                     json_finite(figure.least), "most", json_finite(figure.most));
}

static bool add_figures(const Settling *job, bool judged, json_t *document) {
    const Spread step = tc_spread(job->trial.step_seconds, job->trial.repeats);
    const Spread steps = {job->seconds / step.median, job->seconds / step.most,
                          job->seconds / step.least};
    const Spread seconds = {job->seconds, NAN, NAN};
    const Spread iterations = {(double)job->report.iterations, NAN, NAN};
    json_t *figures = json_object_get(document, "figures");
    json_t *ratio = describe(job, "-settle", "real-time steps' time to settle ", "steps", steps);
    json_t *list = judged ? json_object_get(document, "targets") : figures;
    bool added = json_array_append_new(list, ratio) == 0;
    if (added && judged) {
        added = json_object_update_new(ratio, json_pack("{ss sf sb}", "relation", "under", "target",
                                                        TARGET_STEPS, "met",
                                                        steps.median < TARGET_STEPS)) == 0;
    }
    return added &&
           json_array_append_new(
               figures, describe(job, "-settle-time", "time to settle ", "s", seconds)) == 0 &&
           json_array_append_new(figures, describe(job, "-settle-iterations",
                                                   "iterations to settle ", "", iterations)) == 0;
}

/* It settles first, so that a missing CHOLMOD or a refused scene costs no wait. */
static tricot_status time_scene(const char *name, bool judged, const SuiteOptions *options,
                                json_t *document, tricot_error *error) {
    Settling job = {.method = &options->method};
    tricot_status status = tc_suite_load(name, !judged, options, &job.trial, error);
    job.trial.world.threads = 1;
    status = status == TRICOT_OK ? settle(&job, error) : status;
    status = status == TRICOT_OK ? tc_run_trials(&job.trial, 1, job.method, error) : status;
    status = status == TRICOT_OK ? tc_results_add(document, &job.trial, 1, error) : status;
    if (status == TRICOT_OK && !add_figures(&job, judged, document)) {
        status = tc_error_no_memory(error);
    }
    tc_close_trials(&job.trial, 1);
    return status;
}

tricot_status tc_time_settling(const char *const *names, size_t count, const SuiteOptions *options,
                               json_t *document, tricot_error *error) {
    if (count == 0 && options->scene.override_count > 0) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "--settle without a scene fixes the work, so it cannot go with --set");
    }
    tricot_status status =
        count == 0 ? time_scene(TARGET_SCENE, true, options, document, error) : TRICOT_OK;
    for (size_t i = 0; status == TRICOT_OK && i < count; i++) {
        status = time_scene(names[i], false, options, document, error);
    }
    return status;
}
