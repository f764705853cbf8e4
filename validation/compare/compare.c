/* Takes the reference through a scene once, with every backend and control beside it. */
#include "validation/compare/compare.h"

#include "validation/compare/drift.h"

#include "validation/compare/exact.h"
#include "validation/compare/windows.h"

#include <stdlib.h>

enum {
    CONTROL_COUNT = 2,
    EXAMINED_STEPS = 8 /* in a whole run, unless the options say how often */
};

static bool healthy(const Comparison *comparison) {
    return comparison->failure.status == TRICOT_OK;
}

/* The reference, the controls and the scout are strict, whatever the backends are. */
static tricot_world_options strict_on(const Comparison *comparison, const char *backend) {
    tricot_world_options options = comparison->options->world;
    options.backend = backend;
    options.math = TRICOT_MATH_STRICT;
    return options;
}

static double *allocate_values(Comparison *comparison, size_t each) {
    return tc_failure_allocate(&comparison->failure, comparison->particles, each * sizeof(double));
}

static void enter(Comparison *comparison, const char *name, Duty duty,
                  tricot_world_options options) {
    if (!healthy(comparison)) {
        return;
    }
    Entrant *entrant = &comparison->entrants[comparison->entrant_count++];
    *entrant = (Entrant){.name = name,
                         .duty = duty,
                         .identical = true,
                         .particle_errors = allocate_values(comparison, 1),
                         .curve = json_array()};
    tc_run_open(&entrant->run, comparison->reference.scene, &options, &comparison->failure);
    if (duty == DUTY_EXACT &&
        (options.math != TRICOT_MATH_STRICT ||
         entrant->run.device.precision != comparison->reference.device.precision)) {
        entrant->duty = DUTY_ROUNDING;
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
    comparison->particles = tc_run_progress(&comparison->reference).particles;
    comparison->expected = (Motion){allocate_values(comparison, 3), allocate_values(comparison, 3)};
    comparison->actual = (Motion){allocate_values(comparison, 3), allocate_values(comparison, 3)};
    comparison->windows = json_array();
    comparison->entrants = tc_failure_allocate(
        &comparison->failure, options->backend_count + CONTROL_COUNT, sizeof(Entrant));
    world = options->world;
    for (uint32_t i = 0; i < options->backend_count; i++) {
        world.backend = options->backends[i];
        enter(comparison, world.backend, DUTY_EXACT, world);
    }
    if (options->free_running || options->shapes) {
        /* Beside a float64 reference it is the twin that shows float32 rounding. */
        enter(comparison, "cpu-f64", DUTY_FLOAT64, strict_on(comparison, "cpu-f64"));
        enter(comparison, "one-ulp", DUTY_TWIN, strict_on(comparison, "cpu"));
    }
}

static void close_comparison(Comparison *comparison) {
    for (uint32_t i = 0; i < comparison->entrant_count; i++) {
        Entrant *entrant = &comparison->entrants[i];
        tricot_world_destroy(entrant->run.world);
        tc_rounding_free(&entrant->rounding);
        free(entrant->particle_errors);
        json_decref(entrant->curve);
    }
    free(comparison->entrants);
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
static bool is_running(const Comparison *comparison, const Entrant *entrant) {
    return comparison->options->free_running || entrant->difference.kind == DIFFERENCE_NONE;
}

static bool any_backend_running(const Comparison *comparison) {
    for (uint32_t i = 0; i < comparison->options->backend_count; i++) {
        if (is_running(comparison, &comparison->entrants[i])) {
            return true;
        }
    }
    return false;
}

/* In lockstep, a backend that rounds differently takes only the examined steps, each from the
 * reference's state. The controls do as the first backend does, so that their errors compare. */
static bool takes_every_step(const Comparison *comparison, const Entrant *entrant) {
    const Entrant *model = is_control(entrant) ? &comparison->entrants[0] : entrant;
    return comparison->options->free_running || model->duty == DUTY_EXACT;
}

/* Both checks disturb the two worlds, so these put them back. */
static void examine_passes(Comparison *comparison, Entrant *entrant) {
    Checkpoint own = {0};
    tc_run_save(&entrant->run, &own);
    const bool coarser = entrant->run.device.precision < comparison->reference.device.precision;
    const Run *gauge = coarser ? &comparison->gauge : &comparison->reference;
    entrant->difference = tc_rounding_check(&comparison->reference, gauge, &entrant->run,
                                            &comparison->start, &entrant->rounding);
    tc_run_restore(&comparison->reference, &comparison->start);
    tc_run_restore(&entrant->run, &own);
    free(own.state);
}

static void check_bits(Comparison *comparison, Entrant *entrant) {
    entrant->difference = tc_exact_check(&comparison->reference, &entrant->run, &comparison->start);
    if (entrant->difference.kind != DIFFERENCE_NONE) {
        entrant->identical = false;
        tc_run_restore(&comparison->reference, &comparison->start);
        tc_run_step(&comparison->reference, 1);
        tc_run_restore(&entrant->run, &comparison->start);
        tc_run_step(&entrant->run, 1);
    }
}

static void step_entrant(Comparison *comparison, Entrant *entrant) {
    uint64_t step = comparison->start.step;
    bool restarts = entrant->next_step != step || !takes_every_step(comparison, entrant);
    if (restarts) {
        tc_run_restore(&entrant->run, &comparison->start);
    }
    if (entrant->duty == DUTY_TWIN && (restarts || step == 0)) {
        tc_drift_nudge(&entrant->run);
    }
    tc_run_step(&entrant->run, 1);
    entrant->next_step = step + 1;
    entrant->steps_compared++;
    tc_drift_measure(comparison, entrant, step + 1);
    if (entrant->duty == DUTY_EXACT && entrant->difference.kind == DIFFERENCE_NONE) {
        check_bits(comparison, entrant);
    } else if (entrant->duty == DUTY_ROUNDING && entrant->identical) {
        entrant->identical = entrant->max_error == 0 && entrant->rounding.max_error == 0 &&
                             entrant->difference.kind == DIFFERENCE_NONE &&
                             tc_run_hash(&entrant->run) == tc_run_hash(&comparison->reference);
    }
}

/* Whether a backend that has just been found to differ in this step still has to take it. */
static bool takes_step(const Comparison *comparison, const Entrant *entrant, bool examined) {
    return (examined || takes_every_step(comparison, entrant)) &&
           (is_running(comparison, entrant) || entrant->difference.step > comparison->start.step);
}

static void compare_step(Comparison *comparison, bool examined) {
    tc_run_save(&comparison->reference, &comparison->start);
    for (uint32_t i = 0; i < comparison->entrant_count && healthy(comparison); i++) {
        Entrant *entrant = &comparison->entrants[i];
        if (examined && entrant->duty == DUTY_ROUNDING &&
            entrant->difference.kind == DIFFERENCE_NONE) {
            examine_passes(comparison, entrant);
        }
    }
    tc_run_step(&comparison->reference, 1);
    tc_drift_read_motion(&comparison->reference, &comparison->expected);
    for (uint32_t i = 0; i < comparison->entrant_count && healthy(comparison); i++) {
        if (takes_step(comparison, &comparison->entrants[i], examined)) {
            step_entrant(comparison, &comparison->entrants[i]);
        }
    }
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
    Run scout;
    if (tc_run_open(&scout, comparison->reference.scene, &world, &comparison->failure)) {
        count = tc_windows_find(&scout, options->steps, options->window, starts);
    }
    tricot_world_destroy(scout.world);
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
    tc_drift_read_motion(&comparison->reference, &comparison->expected);
    for (uint32_t i = 0; i < options->backend_count; i++) {
        Entrant *entrant = &comparison->entrants[i];
        if (entrant->duty == DUTY_EXACT) {
            entrant->difference = tc_exact_check(&comparison->reference, &entrant->run, NULL);
            entrant->identical = entrant->difference.kind == DIFFERENCE_NONE;
        }
    }
    if (options->window > 0 && options->window * FEWEST_WINDOWS < options->steps) {
        compare_windows(comparison);
    } else {
        uint64_t usual = options->steps / EXAMINED_STEPS + (options->steps % EXAMINED_STEPS != 0);
        compare_window(comparison, 0, options->steps, options->every ? options->every : usual);
    }
    for (uint32_t i = 0; i < options->backend_count && options->free_running; i++) {
        if (comparison->entrants[i].duty == DUTY_ROUNDING) {
            tc_drift_judge(comparison, &comparison->entrants[i]);
        }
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
    if (healthy(&comparison)) {
        tc_findings_add(&comparison, name, findings);
    }
    close_comparison(&comparison);
    *error = comparison.failure.error;
    return comparison.failure.status;
}
