/* Warms trials up, fits them to their budget and times their repeats in turn. */
#include "bench/trial.h"

#include "bench/stretch.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    STRAIN_INTERVAL = 10, /* steps between samples, as in tricot run */
    WINDOW_PARTICLE_STEPS = 128 * 128 * 20,
    RIVAL_WINDOW_PARTICLE_STEPS = WINDOW_PARTICLE_STEPS / 4,
    LEAST_CHOSEN_WINDOW = 4,
    MOST_CHOSEN_TURNS = 40
};

#define RIVAL_SECONDS 4.0 /* that a rival's turns at a scene may take, past the fewest */

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void show(const Method *method, const char *label, uint64_t done, uint64_t total) {
    if (method->progress) {
        method->progress(label, done, total);
    }
}

static bool is_cpu(const tricot_device_info *device) {
    return strncmp(device->backend, "cpu", 3) == 0;
}

bool tc_device_ramps(const tricot_device_info *device) {
    return !device->software && !is_cpu(device);
}

static tricot_status note_device(Trial *trial) {
    tricot_device_info device = {0};
    const tricot_status status =
        tricot_world_get_device(trial->contender.world, &device, sizeof device);
    trial->ramps |= tc_device_ramps(&device);
    trial->on_cpu = is_cpu(&device);
    trial->threaded = trial->on_cpu && !trial->bullet && trial->world.threads != 1;
    return status;
}

/* A capture's cloths come and go, so it counts as what it has where it is timed, and until that is
 * known as the most that it ever has. */
static tricot_status note_captured_size(Trial *trial, tricot_error *error) {
    tricot_capture_info info;
    tricot_capture_get_info(tricot_scene_capture(trial->scene), &info, sizeof info);
    tricot_progress progress = {0};
    tricot_world_get_progress(trial->contender.world, &progress, sizeof progress);
    trial->particles = progress.steps > 0 ? progress.particles : (uint32_t)info.most_particles;
    trial->substeps = (uint32_t)progress.substeps;
    return trial->particles > 0 ? TRICOT_OK
                                : tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                                               "%s has no cloth in the steps to be timed, the "
                                               "middle ones: choose others with --steps",
                                               trial->name);
}

static tricot_status build(Trial *trial, const Method *method, tricot_error *error) {
    const double began = method->clock();
    tricot_status status =
        tc_contender_open(&trial->contender, trial->scene, &trial->world, trial->bullet, error);
    trial->build_seconds = method->clock() - began;
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_world *world = trial->contender.world;
    tricot_progress progress = {0};
    status = tricot_world_get_progress(world, &progress, sizeof progress);
    trial->particles = progress.particles;
    trial->substeps = (uint32_t)progress.substeps;
    status = tc_error_relay(error, world, status == TRICOT_OK ? note_device(trial) : status);
    return status == TRICOT_OK && tricot_scene_capture(trial->scene)
               ? note_captured_size(trial, error)
               : status;
}

/* The step before the timed ones refills the caches, wakes the threads and, the first time, lets a
 * driver compile its kernels. */
static tricot_status replay(Trial *trial, const Method *method, uint64_t steps,
                            double *step_seconds, tricot_error *error) {
    tricot_status status = tc_contender_rewind(&trial->contender, error);
    if (status == TRICOT_OK) {
        status = tc_contender_step(&trial->contender, 1, error);
    }
    const double began = method->clock();
    if (status == TRICOT_OK) {
        status = tc_contender_step(&trial->contender, steps, error);
    }
    *step_seconds = (method->clock() - began) / (double)steps;
    return status;
}

/* Replays the window until its steps have taken `span` seconds, and gives their mean time. */
static tricot_status replay_for(Trial *trial, const Method *method, double span,
                                double *step_seconds, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    double sum = 0;
    uint32_t replays = 0;
    do {
        status = replay(trial, method, trial->window, step_seconds, error);
        sum += *step_seconds;
    } while (++replays < MAX_REPLAYS && status == TRICOT_OK && sum * (double)trial->window < span);
    *step_seconds = sum / replays;
    return status;
}

/* The repeats have half of a budget, and each has two spans. */
static double span_of(const Trial *trial, const Method *method) {
    if (!trial->ramps || method->brief) {
        return 0;
    }
    return method->budget > 0 ? fmin(GPU_SPAN, method->budget / 4 / trial->repeats) : GPU_SPAN;
}

/* Gives the run and the repeats `affordable` steps each, or the fewest that make a measurement. */
static void shorten(Trial *trial, double affordable) {
    const uint64_t steps = (uint64_t)fmin(fmax(affordable, LEAST_STEPS), 1e18);
    const uint32_t repeats = (uint32_t)smaller(trial->repeats, steps / LEAST_STEPS);
    const uint64_t window = smaller(trial->window, steps / repeats - 1);
    trial->shortened = steps < trial->steps || repeats < trial->repeats || window < trial->window;
    trial->steps = smaller(trial->steps, steps);
    trial->repeats = repeats;
    trial->window = window;
}

static tricot_status fit_to_budget(Trial *trial, const Method *method, tricot_error *error) {
    double step_seconds = 0;
    tricot_status status = tc_contender_mark(&trial->contender, 0, error);
    if (status == TRICOT_OK) {
        status = replay(trial, method, 1, &step_seconds, error);
    }
    if (status == TRICOT_OK) {
        shorten(trial, method->budget / 2 / step_seconds);
        status = tc_contender_rewind(&trial->contender, error);
    }
    return status;
}

/* The trial's world, for the functions that compare it with another. */
static Run run_of(const Trial *trial, Failure *failure) {
    Run run = {.scene = trial->scene, .world = trial->contender.world, .failure = failure};
    tc_run_check(&run, tricot_world_get_device(run.world, &run.device, sizeof run.device));
    return run;
}

static tricot_status status_of(const Failure *failure, tricot_error *error) {
    return failure->status == TRICOT_OK
               ? TRICOT_OK
               : tc_error_set(error, failure->status, "%s", failure->error.message);
}

static tricot_status plan_check(Trial *trial, tricot_error *error) {
    Failure failure = {0};
    const Run run = run_of(trial, &failure);
    trial->check = tc_check_plan(&run, &trial->world, trial->untimed_steps, trial->window);
    return status_of(&failure, error);
}

static tricot_status save_for_check(Trial *trial, tricot_error *error) {
    Failure failure = {0};
    const Run run = run_of(trial, &failure);
    tc_run_save(&run, &trial->check.start);
    return status_of(&failure, error);
}

static tricot_status check_result(Trial *trial, tricot_error *error) {
    Failure failure = {0};
    const Run run = run_of(trial, &failure);
    if (trial->check.steps > 0) {
        tc_check_run(&trial->check, &run, &trial->world);
    }
    free(trial->check.start.state);
    trial->check.start = (Checkpoint){0};
    return status_of(&failure, error);
}

static tricot_status plan(Trial *trial, const Method *method, tricot_error *error) {
    if (trial->window == 0) {
        const double work =
            trial->against.rival ? RIVAL_WINDOW_PARTICLE_STEPS : WINDOW_PARTICLE_STEPS;
        const double chosen = fmax(work / trial->particles, LEAST_CHOSEN_WINDOW);
        /* A GPU idles during each restore, so it gets the longest window that there is. */
        trial->window = smaller(trial->ramps ? UINT64_MAX : (uint64_t)chosen, trial->steps - 1);
    }
    trial->repeats = method->repeats;
    const tricot_status status =
        method->budget > 0 ? fit_to_budget(trial, method, error) : TRICOT_OK;
    trial->untimed_steps = (trial->steps - trial->window + 1) / 2;
    const bool checked = status == TRICOT_OK && !trial->bullet && !method->brief;
    return checked ? plan_check(trial, error) : status;
}

static tricot_status step_noting_sharing(Trial *trial, const Method *method, tricot_error *error) {
    tricot_world *world = trial->contender.world;
    tricot_progress progress = {0};
    const double began = method->clock();
    tricot_status status = tc_contender_step(&trial->contender, 1, error);
    trial->sharing.seconds += method->clock() - began;
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world,
                                tricot_world_get_progress(world, &progress, sizeof progress));
    }
    trial->sharing.steps++;
    trial->sharing.barriers += progress.barriers_per_step;
    trial->sharing.shared_seconds += progress.shared_seconds;
    return status;
}

/* Takes the run's `step`th step, and notes what the repeats need of the states round it. */
static tricot_status survey_step(Trial *trial, const Method *method, uint64_t step,
                                 tricot_error *error) {
    Contender *contender = &trial->contender;
    tricot_status status = TRICOT_OK;
    if (step == trial->untimed_steps) {
        status = tc_contender_mark(contender, step - 1, error);
    }
    if (status == TRICOT_OK && trial->check.steps > 0 && step == trial->check.first_step) {
        status = save_for_check(trial, error);
    }
    if (status == TRICOT_OK) {
        const bool in_window =
            step > trial->untimed_steps && step <= trial->untimed_steps + trial->window;
        status = in_window && trial->threaded ? step_noting_sharing(trial, method, error)
                                              : tc_contender_step(contender, 1, error);
    }
    if (status == TRICOT_OK && step == trial->untimed_steps + trial->window) {
        status = tc_contender_hash(contender, &trial->window_hash, error);
    }
    if (status == TRICOT_OK && step == trial->untimed_steps + trial->window / 2 &&
        tricot_scene_capture(trial->scene)) {
        status = note_captured_size(trial, error);
    }
    if (status == TRICOT_OK && (step % STRAIN_INTERVAL == 0 || step == trial->steps)) {
        status = tc_contender_strain(contender, &trial->strain, error);
    }
    return status;
}

/* A state that is not finite ends the trial: it has no repeats, and no check. */
static tricot_status survey(Trial *trial, const Method *method, tricot_error *error) {
    double strain_sum = 0;
    for (uint64_t step = 1; step <= trial->steps; step++) {
        show(method, trial->name, step, trial->steps);
        const tricot_status status = survey_step(trial, method, step, error);
        if (status != TRICOT_OK) {
            return status;
        }
        strain_sum += step % STRAIN_INTERVAL == 0 ? trial->strain.mean : 0;
        if (!isfinite(trial->strain.mean)) {
            trial->steps = step;
            trial->repeats = 0;
            trial->check.steps = 0;
        }
    }
    const uint64_t samples = trial->steps / STRAIN_INTERVAL;
    trial->strain_mean_run =
        samples > 0 && trial->repeats > 0 ? strain_sum / (double)samples : trial->strain.mean;
    trial->repeatable = true;
    return tc_contender_hash(&trial->contender, &trial->hash, error);
}

RivalWork tc_rival_work(const Trial *trial) {
    const Against *against = &trial->against;
    return (RivalWork){.rival = against->rival,
                       .scene = against->scene ? against->scene : trial->scene,
                       .overrides = trial->overrides,
                       .override_count = trial->override_count,
                       .world = &trial->world,
                       .steps = trial->steps,
                       .window = trial->window,
                       .substeps = against->substeps > 0 ? against->substeps : trial->substeps};
}

static tricot_status note_stretch(Trial *trial, const Method *method, tricot_error *error) {
    const bool wanted = trial->against.rival || method->brief;
    if (!wanted || trial->repeats == 0) {
        return TRICOT_OK;
    }
    const RivalWork work = tc_rival_work(trial);
    const tricot_status status = tc_measure_stretch(trial->contender.world, &trial->stretch, error);
    return status == TRICOT_OK && work.rival
               ? tc_rival_stretch(&work, &trial->against.stretch, error)
               : status;
}

/* The first turn shows how many there is time for. */
static tricot_status give_rival_turn(Trial *trial, const Method *method, uint32_t round,
                                     tricot_error *error) {
    const RivalWork work = tc_rival_work(trial);
    const double began = method->clock();
    const tricot_status status = tc_rival_take_turn(&work, &trial->against.last_turn, error);
    trial->against.step_seconds[round] = trial->against.last_turn.step_seconds;
    if (round == 0 && method->chooses_repeats && !trial->shortened) {
        const double turns = fmin(RIVAL_SECONDS / (method->clock() - began), MOST_CHOSEN_TURNS);
        trial->repeats = (uint32_t)fmax(turns, trial->repeats);
    }
    return status;
}

static tricot_status repeat(Trial *trial, const Method *method, uint32_t round,
                            tricot_error *error) {
    uint64_t hash = 0;
    const double span = span_of(trial, method);
    double warming = 0;
    tricot_status status = span > 0 ? replay_for(trial, method, span, &warming, error) : TRICOT_OK;
    if (status == TRICOT_OK) {
        status = replay_for(trial, method, span, &trial->step_seconds[round], error);
    }
    if (status == TRICOT_OK) {
        status = tc_contender_hash(&trial->contender, &hash, error);
    }
    trial->repeatable = trial->repeatable && hash == trial->window_hash;
    return status;
}

/* Cores differ in speed, by design or through their neighbours' work, and the system would start
 * the rival on another than ours. So a single thread takes both turns on one core. */
static tricot_status repeat_after_rival(Trial *trial, const Method *method, uint32_t round,
                                        tricot_error *error) {
    const Spawner *spawner = trial->against.rival->spawner;
    const bool one_core = trial->on_cpu && !trial->threaded;
    tricot_status status = one_core ? spawner->share_core(true, error) : TRICOT_OK;
    status = status == TRICOT_OK ? give_rival_turn(trial, method, round, error) : status;
    status = status == TRICOT_OK ? repeat(trial, method, round, error) : status;
    const tricot_status released =
        one_core ? spawner->share_core(false, status == TRICOT_OK ? error : NULL) : TRICOT_OK;
    return status == TRICOT_OK ? released : status;
}

static uint32_t most_repeats(const Trial *trials, size_t count) {
    uint32_t most = 0;
    for (size_t i = 0; i < count; i++) {
        most = trials[i].repeats > most ? trials[i].repeats : most;
    }
    return most;
}

static tricot_status take_turns(Trial *trials, size_t count, const Method *method,
                                tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t round = 0; round < most_repeats(trials, count); round++) {
        for (Trial *trial = trials; trial < trials + count; trial++) {
            show(method, "repeat", round + 1, most_repeats(trials, count));
            if (status == TRICOT_OK && round < trial->repeats) {
                status = trial->against.rival ? repeat_after_rival(trial, method, round, error)
                                              : repeat(trial, method, round, error);
            }
        }
    }
    return status;
}

static tricot_status check_length(const Trial *trial, tricot_error *error) {
    const uint64_t needed = trial->window > 0 ? trial->window + 1 : LEAST_STEPS;
    if (trial->steps < needed) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "%s needs at least %" PRIu64 " steps, one to warm up and the rest to "
                            "time, but has %" PRIu64 "; give more with --steps",
                            trial->name, needed, trial->steps);
    }
    return TRICOT_OK;
}

tricot_status tc_run_trials(Trial *trials, size_t count, const Method *method,
                            tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = check_length(&trials[i], error);
    }
    for (size_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = build(&trials[i], method, error);
        status = status == TRICOT_OK ? plan(&trials[i], method, error) : status;
        status = status == TRICOT_OK ? survey(&trials[i], method, error) : status;
        status = status == TRICOT_OK ? note_stretch(&trials[i], method, error) : status;
        status = status == TRICOT_OK ? check_result(&trials[i], error) : status;
    }
    return status == TRICOT_OK ? take_turns(trials, count, method, error) : status;
}

void tc_close_trials(Trial *trials, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tc_contender_close(&trials[i].contender);
        free(trials[i].check.start.state);
        trials[i].check.start = (Checkpoint){0};
        tricot_scene_destroy(trials[i].scene);
        tricot_scene_destroy(trials[i].against.scene);
        trials[i].scene = trials[i].against.scene = NULL;
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

Spread tc_spread(const double *values, uint32_t count) {
    if (count < 2) {
        return (Spread){count == 1 ? values[0] : NAN, NAN, NAN};
    }
    double sorted[MAX_REPEATS];
    memcpy(sorted, values, count * sizeof *values);
    qsort(sorted, count, sizeof *sorted, ascending);
    return (Spread){(sorted[(count - 1) / 2] + sorted[count / 2]) / 2, sorted[0],
                    sorted[count - 1]};
}

static Spread spread_of_ratios(const double *numerators, const double *denominators,
                               uint32_t rounds) {
    double ratios[MAX_REPEATS];
    for (uint32_t round = 0; round < rounds; round++) {
        ratios[round] = numerators[round] / denominators[round];
    }
    return tc_spread(ratios, rounds);
}

Spread tc_time_ratio(const Trial *numerator, const Trial *denominator) {
    return spread_of_ratios(numerator->step_seconds, denominator->step_seconds,
                            (uint32_t)smaller(numerator->repeats, denominator->repeats));
}

Spread tc_speed_over_rival(const Trial *trial) {
    return spread_of_ratios(trial->against.step_seconds, trial->step_seconds, trial->repeats);
}
