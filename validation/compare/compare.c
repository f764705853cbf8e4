/* Takes the reference through a scene once, with every backend and control beside it. */
#include "validation/compare/compare.h"

#include "validation/compare/drift.h"

#include "validation/compare/exact.h"
#include "validation/compare/reproduce.h"
#include "validation/compare/windows.h"
#include "validation/probe/roots.h"

#include <stdlib.h>

enum {
    CONTROL_COUNT = 2,
    EXAMINED_STEPS = 8 /* in a whole run, unless the options say how often */
};

static bool healthy(const Comparison *comparison) {
    return comparison->failure.status == TRICOT_OK;
}

/* The reference, the controls and the run that looks for windows always use strict math. */
static tricot_world_options strict_on(const Comparison *comparison, const char *backend) {
    tricot_world_options options = comparison->options->world;
    options.backend = backend;
    options.math = TRICOT_MATH_STRICT;
    return options;
}

static void add_candidate(Comparison *comparison, const char *name, Criterion criterion,
                          tricot_world_options options) {
    if (!healthy(comparison)) {
        return;
    }
    Candidate *candidate = &comparison->candidates[comparison->candidate_count++];
    *candidate = (Candidate){.name = name,
                             .criterion = criterion,
                             .identical = true,
                             .curve = json_array(),
                             .allowed = json_array()};
    tc_run_open(&candidate->run, comparison->reference.scene, &options, &comparison->failure);
    if (criterion == CRITERION_EXACT &&
        (options.math != TRICOT_MATH_STRICT ||
         candidate->run.device.precision != comparison->reference.device.precision)) {
        candidate->criterion = CRITERION_ROUNDING;
    }
}

static void open_comparison(Comparison *comparison, const tricot_scene *scene) {
    const CompareOptions *options = comparison->options;
    tricot_world_options world = strict_on(comparison, options->reference);
    if (!tc_run_open(&comparison->reference, scene, &world, &comparison->failure)) {
        return;
    }
    if (comparison->reference.device.precision > 32) {
        world = strict_on(comparison, "cpu-scalar");
        tc_run_open(&comparison->gauge, scene, &world, &comparison->failure);
    }
    comparison->windows = json_array();
    comparison->candidates = tc_failure_allocate(
        &comparison->failure, options->backend_count + CONTROL_COUNT, sizeof(Candidate));
    world = options->world;
    for (uint32_t i = 0; i < options->backend_count; i++) {
        world.backend = options->backends[i];
        add_candidate(comparison, world.backend, CRITERION_EXACT, world);
    }
    if (options->free_running || options->shapes) {
        /* With a float64 reference, the one-ULP control is the one that shows float32 rounding. */
        add_candidate(comparison, "cpu-f64", CRITERION_FLOAT64, strict_on(comparison, "cpu-f64"));
        add_candidate(comparison, "one-ulp", CRITERION_ONE_ULP, strict_on(comparison, "cpu"));
    }
}

static void close_comparison(Comparison *comparison) {
    for (uint32_t i = 0; i < comparison->candidate_count; i++) {
        Candidate *candidate = &comparison->candidates[i];
        tricot_world_destroy(candidate->run.world);
        tc_rounding_free(&candidate->rounding);
        free(candidate->particle_errors);
        json_decref(candidate->curve);
        json_decref(candidate->allowed);
    }
    free(comparison->candidates);
    tricot_world_destroy(comparison->reference.world);
    tricot_world_destroy(comparison->gauge.world);
    free(comparison->start.state);
    free(comparison->expected.positions);
    free(comparison->expected.velocities);
    free(comparison->actual.positions);
    free(comparison->actual.velocities);
    json_decref(comparison->windows);
}

/* In lockstep a backend stops at its first difference, which would only spread. */
static bool is_running(const Comparison *comparison, const Candidate *candidate) {
    return comparison->options->free_running || candidate->difference.kind == DIFFERENCE_NONE;
}

static bool any_backend_running(const Comparison *comparison) {
    for (uint32_t i = 0; i < comparison->options->backend_count; i++) {
        if (is_running(comparison, &comparison->candidates[i])) {
            return true;
        }
    }
    return false;
}

/* In lockstep, a backend that rounds differently takes only the examined steps, each from the
 * reference's state. The controls do as the first backend does, so that their errors compare. */
static bool takes_every_step(const Comparison *comparison, const Candidate *candidate) {
    const Candidate *model = is_control(candidate) ? &comparison->candidates[0] : candidate;
    return comparison->options->free_running || model->criterion == CRITERION_EXACT;
}

/* Both checks disturb the two worlds, so these put them back. */
static void examine_passes(Comparison *comparison, Candidate *candidate) {
    Checkpoint own = {0};
    tc_run_save(&candidate->run, &own);
    const bool coarser = candidate->run.device.precision < comparison->reference.device.precision;
    const Run *gauge = coarser ? &comparison->gauge : &comparison->reference;
    candidate->difference = tc_rounding_check(&comparison->reference, gauge, &candidate->run,
                                              &comparison->start, &candidate->rounding);
    tc_run_restore(&comparison->reference, &comparison->start);
    tc_run_restore(&candidate->run, &own);
    free(own.state);
}

static void check_bits(Comparison *comparison, Candidate *candidate) {
    candidate->difference =
        tc_exact_check(&comparison->reference, &candidate->run, &comparison->start);
    if (candidate->difference.kind != DIFFERENCE_NONE) {
        candidate->identical = false;
        tc_run_restore(&comparison->reference, &comparison->start);
        tc_run_step(&comparison->reference, 1);
        tc_run_restore(&candidate->run, &comparison->start);
        tc_run_step(&candidate->run, 1);
    }
}

static void step_candidate(Comparison *comparison, Candidate *candidate) {
    uint64_t step = comparison->start.step;
    bool restarts = candidate->next_step != step || !takes_every_step(comparison, candidate);
    if (restarts) {
        tc_run_restore(&candidate->run, &comparison->start);
    }
    if (candidate->criterion == CRITERION_ONE_ULP && (restarts || step == 0)) {
        tc_drift_nudge(&candidate->run);
    }
    tc_run_step(&candidate->run, 1);
    candidate->next_step = step + 1;
    candidate->steps_compared++;
    tc_drift_measure(comparison, candidate, step + 1);
    if (candidate->criterion == CRITERION_EXACT && candidate->difference.kind == DIFFERENCE_NONE) {
        check_bits(comparison, candidate);
    } else if (candidate->criterion == CRITERION_ROUNDING && candidate->identical) {
        candidate->identical = candidate->max_error == 0 && candidate->rounding.max_error == 0 &&
                               candidate->difference.kind == DIFFERENCE_NONE &&
                               tc_run_hash(&candidate->run) == tc_run_hash(&comparison->reference);
    }
}

/* A backend that was found to differ during this very step still finishes it, so that the step's
 * error is measured. */
static bool takes_step(const Comparison *comparison, const Candidate *candidate, bool examined) {
    return (examined || takes_every_step(comparison, candidate)) &&
           (is_running(comparison, candidate) ||
            candidate->difference.step > comparison->start.step);
}

static void compare_step(Comparison *comparison, bool examined) {
    tc_run_save(&comparison->reference, &comparison->start);
    for (uint32_t i = 0; i < comparison->candidate_count && healthy(comparison); i++) {
        Candidate *candidate = &comparison->candidates[i];
        if (examined && candidate->criterion == CRITERION_ROUNDING &&
            candidate->difference.kind == DIFFERENCE_NONE) {
            examine_passes(comparison, candidate);
        }
    }
    tc_run_step(&comparison->reference, 1);
    tc_drift_read_reference(comparison);
    for (uint32_t i = 0; i < comparison->candidate_count && healthy(comparison); i++) {
        if (takes_step(comparison, &comparison->candidates[i], examined)) {
            step_candidate(comparison, &comparison->candidates[i]);
        }
    }
    tc_reproduce_differences(comparison, &comparison->start);
}

/* Examines the window's last step and every `every`th before it, and the run's very first. */
static void compare_window(Comparison *comparison, uint64_t first, uint64_t end, uint64_t every) {
    const CompareOptions *options = comparison->options;
    uint64_t step = first;
    for (; step < end && healthy(comparison) && any_backend_running(comparison); step++) {
        compare_step(comparison, step == 0 || (end - 1 - step) % every == 0);
        if (options->progress) {
            options->progress(tricot_scene_name(comparison->reference.scene), step + 1,
                              options->steps);
        }
    }
    if (step > first) {
        json_t *window = json_pack("[II]", (json_int_t)first + 1, (json_int_t)step);
        tc_failure_memory(&comparison->failure,
                          json_array_append_new(comparison->windows, window) == 0);
    }
}

static void compare_windows(Comparison *comparison) {
    const CompareOptions *options = comparison->options;
    tricot_world_options world = strict_on(comparison, "cpu");
    Checkpoint starts[MOST_WINDOWS] = {0};
    int count = 0;
    Run lookahead;
    if (tc_run_open(&lookahead, comparison->reference.scene, &world, &comparison->failure)) {
        count = tc_windows_find(&lookahead, options->steps, options->window, starts);
    }
    tricot_world_destroy(lookahead.world);
    for (int i = 0; i < count; i++) {
        if (healthy(comparison)) {
            /* The first window starts from each backend's own build, so that it is checked too. */
            if (i > 0) {
                tc_run_restore(&comparison->reference, &starts[i]);
            }
            compare_window(comparison, starts[i].step, starts[i].step + options->window,
                           options->every ? options->every : options->window);
        }
        free(starts[i].state);
    }
}

static void compare_all(Comparison *comparison) {
    const CompareOptions *options = comparison->options;
    tc_drift_read_reference(comparison);
    for (uint32_t i = 0; i < options->backend_count; i++) {
        Candidate *candidate = &comparison->candidates[i];
        if (candidate->criterion == CRITERION_EXACT) {
            candidate->difference = tc_exact_check(&comparison->reference, &candidate->run, NULL);
            candidate->identical = candidate->difference.kind == DIFFERENCE_NONE;
        }
    }
    tc_reproduce_differences(comparison, NULL);
    if (options->window > 0 && options->window * FEWEST_WINDOWS < options->steps) {
        compare_windows(comparison);
    } else {
        uint64_t usual = options->steps / EXAMINED_STEPS + (options->steps % EXAMINED_STEPS != 0);
        compare_window(comparison, 0, options->steps, options->every ? options->every : usual);
    }
    for (uint32_t i = 0; i < options->backend_count && options->free_running; i++) {
        if (comparison->candidates[i].criterion == CRITERION_ROUNDING) {
            tc_drift_judge(comparison, &comparison->candidates[i]);
        }
    }
    tc_reproduce_differences(comparison, NULL);
}

/* Roots that are worse than the tolerance assumes fail whichever pass takes one first. Roots that
 * give no number, or cannot be measured, are only one more sign of another fault. */
static void blame_roots(const CompareOptions *options, Candidate *candidate) {
    tricot_world_options world = options->world;
    world.backend = candidate->name;
    RootErrors roots;
    if (candidate->difference.kind != DIFFERENCE_NONE && world.math == TRICOT_MATH_FAST &&
        tc_measure_roots(&world, &roots, NULL) == TRICOT_OK) {
        const RootError *worst = worst_root(&roots);
        const bool coarse = worst->ulps > ROOT_ULPS && isnormal(worst->actual);
        candidate->difference.root_ulps = coarse ? worst->ulps : 0;
    }
}

tricot_status tc_compare_scene(const tricot_scene *scene, json_t *name,
                               const CompareOptions *options, json_t *findings,
                               tricot_error *error) {
    Comparison comparison = {.options = options};
    open_comparison(&comparison, scene);
    if (healthy(&comparison)) {
        compare_all(&comparison);
    }
    for (uint32_t i = 0; i < options->backend_count && healthy(&comparison); i++) {
        blame_roots(options, &comparison.candidates[i]);
    }
    if (healthy(&comparison)) {
        tc_findings_add(&comparison, name, findings);
    }
    close_comparison(&comparison);
    *error = comparison.failure.error;
    return comparison.failure.status;
}
