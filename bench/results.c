/* Describes finished trials as JSON. */
#include "bench/results.h"

#include "bench/machine.h"
#include "support/error.h"
#include "support/files.h"
#include "support/json_values.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

double tc_results_number_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *tc_results_fault(const json_t *result) {
    if (json_is_false(json_object_get(result, "correct"))) {
        const json_t *check = json_object_get(result, "check");
        const char *message = text_in(json_object_get(check, "first_difference"), "message");
        return message ? message : "it differs from the reference";
    }
    return json_is_false(json_object_get(result, "repeatable"))
               ? "the same steps from the same state gave different results"
               : NULL;
}

json_t *tc_results_create(void) {
    return json_pack("{ss si so s[] s[] s[] s[]}", "format", RESULTS_FORMAT, "version",
                     RESULTS_VERSION, "machine", tc_bench_machine(), "results", "targets",
                     "figures", "skipped");
}

/* Adds a dispatch to its pass's entry in `passes`, an object that keeps the order of the step. */
static bool add_dispatch(json_t *passes, const char *name, double seconds) {
    const json_t *before = json_object_get(passes, name);
    const json_int_t dispatches = json_integer_value(json_object_get(before, "dispatches")) + 1;
    const double ms = (before ? tc_results_number_in(before, "ms") : 0) + 1e3 * seconds;
    return json_object_set_new(
               passes, name,
               json_pack("{sI so}", "dispatches", dispatches, "ms", json_finite(ms))) == 0;
}

/* A step that fuses nothing has kernels of its own, which a driver may compile only as it first
 * launches them. */
static tricot_status time_second_step(tricot_world *world, double *seconds, uint32_t count,
                                      tricot_error *error) {
    const tricot_status first = tricot_inspect_time_step(world, seconds, count);
    return tc_error_relay(
        error, world, first == TRICOT_OK ? tricot_inspect_time_step(world, seconds, count) : first);
}

static tricot_status time_passes(const Trial *trial, json_t *passes, tricot_error *error) {
    tricot_world *world = trial->contender.world;
    uint32_t count = 0;
    tricot_status status = tricot_scene_apply(trial->scene, world, error);
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world, tricot_inspect_dispatch_count(world, &count));
    }
    if (status != TRICOT_OK) {
        return status;
    }
    double *seconds = calloc(count, sizeof *seconds);
    if (!seconds) {
        return tc_error_no_memory(error);
    }
    status = time_second_step(world, seconds, count, error);
    for (uint32_t i = 0; i < count && status == TRICOT_OK; i++) {
        tricot_dispatch_info dispatch;
        status = tc_error_relay(error, world,
                                tricot_inspect_dispatch(world, i, &dispatch, sizeof dispatch));
        if (status == TRICOT_OK && !add_dispatch(passes, dispatch.pass, seconds[i])) {
            status = tc_error_no_memory(error);
        }
    }
    free(seconds);
    return status;
}

/* Merges `more` into `result` and releases it. */
static tricot_status extend(json_t *result, json_t *more, tricot_error *error) {
    const bool extended = json_object_update(result, more) == 0;
    json_decref(more);
    return extended ? TRICOT_OK : tc_error_no_memory(error);
}

static json_t *hexadecimal(uint64_t value) {
    char digits[17];
    snprintf(digits, sizeof digits, "%016" PRIx64, value);
    return json_string(digits);
}

static json_t *describe_cost(const Trial *trial, const tricot_device_info *device,
                             const tricot_progress *progress) {
    const bool on_host = strncmp(device->backend, "cpu", 3) == 0;
    const bool plain = on_host ? trial->world.launches == TRICOT_LAUNCHES_PLAIN
                               : progress->launches_per_step >= progress->dispatches_per_step;
    const uint64_t bytes = progress->host_bytes + (on_host ? 0 : progress->device_bytes);
    return json_pack("{ss ss ss sb ss so so si ss sI sI sI sf}", "backend", device->backend,
                     "device", device->name, "driver", device->driver, "software",
                     (int)device->software, "math", math_name(trial->world.math), "threads",
                     on_host ? json_integer(trial->world.threads) : json_null(), "hash",
                     hexadecimal(trial->hash), "dispatches_per_step",
                     (int)progress->dispatches_per_step, "shape", plain ? "plain" : "fused",
                     "launches_per_step", (json_int_t)progress->launches_per_step, "host_bytes",
                     (json_int_t)progress->host_bytes, "device_bytes",
                     (json_int_t)progress->device_bytes, "bytes_per_particle",
                     (double)bytes / trial->particles);
}

static tricot_status describe_tricot(const Trial *trial, json_t *result, tricot_error *error) {
    tricot_world *world = trial->contender.world;
    tricot_device_info device;
    tricot_progress progress;
    tricot_diagnostics diagnostics;
    tricot_status status = tricot_world_get_device(world, &device, sizeof device);
    if (status == TRICOT_OK) {
        status = tricot_world_get_progress(world, &progress, sizeof progress);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_get_diagnostics(world, &diagnostics, sizeof diagnostics);
    }
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    status = extend(result, describe_cost(trial, &device, &progress), error);
    if (status == TRICOT_OK) {
        status = extend(
            result,
            json_pack("{sf s{}}", "resting_fraction", diagnostics.resting_fraction, "passes"),
            error);
    }
    return status == TRICOT_OK && trial->repeats > 0
               ? time_passes(trial, json_object_get(result, "passes"), error)
               : status;
}

static json_t *describe_bullet(const json_t *machine) {
    char driver[32];
    snprintf(driver, sizeof driver, "Bullet %d.%02d", tc_bullet()->version() / 100,
             tc_bullet()->version() % 100);
    return json_pack("{ss sO ss sb sn si sn sn sn sn sn sn s{}}", "backend", "bullet", "device",
                     json_object_get(machine, "processor"), "driver", driver, "software", false,
                     "math", "threads", 1, "hash", "dispatches_per_step", "host_bytes",
                     "device_bytes", "bytes_per_particle", "resting_fraction", "passes");
}

json_t *tc_results_overrides(const Trial *trial) {
    json_t *overrides = json_array();
    for (size_t i = 0; i < trial->override_count; i++) {
        json_array_append_new(overrides, json_text(trial->overrides[i]));
    }
    return overrides;
}

static json_t *describe_work(const Trial *trial) {
    return json_pack("{so so so si si sI sI sI sb sb sb so so so so}", "scene",
                     json_text(tricot_scene_name(trial->scene)), "scene_digest",
                     hexadecimal(tc_text_digest(tricot_scene_text(trial->scene))), "overrides",
                     tc_results_overrides(trial), "particles", (int)trial->particles, "substeps",
                     (int)trial->substeps, "steps", (json_int_t)trial->steps, "untimed_steps",
                     (json_int_t)trial->untimed_steps, "window", (json_int_t)trial->window,
                     "shortened", trial->shortened, "finite", trial->repeats > 0, "repeatable",
                     trial->repeatable, "strain_mean_run", json_finite(trial->strain_mean_run),
                     "strain_mean", json_finite(trial->strain.mean), "strain_max",
                     json_finite(trial->strain.max), "strain_wanted",
                     json_finite(trial->strain_wanted > 0 ? trial->strain_wanted : NAN));
}

static json_t *describe_check(const Check *check) {
    if (check->steps == 0) {
        return json_pack("{sn sn}", "correct", "check");
    }
    // clang-format off
    return json_pack("{sb s{ss sb sI sI so}}",
        "correct", check->difference.kind == DIFFERENCE_NONE,
        "check",
            "reference", CHECK_REFERENCE,
            "exact", check->exact,
            "first_step", (json_int_t)check->first_step,
            "steps", (json_int_t)check->steps,
            "first_difference", tc_difference_json(&check->difference));
    // clang-format on
}

static json_t *describe_sharing(const Sharing *sharing) {
    if (sharing->steps == 0) {
        return json_pack("{sn sn}", "barriers_per_step", "serial_fraction");
    }
    return json_pack("{sf so}", "barriers_per_step",
                     (double)sharing->barriers / (double)sharing->steps, "serial_fraction",
                     json_finite(1 - sharing->shared_seconds / sharing->seconds));
}

static json_t *in_milliseconds(const double *seconds, uint32_t count) {
    json_t *samples = json_array();
    for (uint32_t i = 0; i < count; i++) {
        json_array_append_new(samples, json_real(1e3 * seconds[i]));
    }
    return samples;
}

static json_t *describe_rival(const Trial *trial) {
    const Against *against = &trial->against;
    if (!against->rival || trial->repeats == 0) {
        return json_pack("{sn sn}", "stretch_mean", "against");
    }
    const RivalTurn *turn = &against->last_turn;
    const Spread speed = trial_is_wrong(trial) ? tc_spread(NULL, 0) : tc_speed_over_rival(trial);
    // clang-format off
    return json_pack("{so s{so so si so so so si sf so sf so so so so}}",
        "stretch_mean", json_finite(trial->stretch),
        "against",
            "program", json_text(against->rival->program),
            "version", json_text(against->rival->version),
            "solver_revision", (int)against->rival->solver_revision,
            "commit", json_text(turn->commit),
            "driver", json_text(turn->driver),
            "hash", json_text(turn->hash),
            "substeps", (int)turn->substeps,
            "ms_per_step", 1e3 * tc_spread(against->step_seconds, trial->repeats).median,
            "samples_ms", in_milliseconds(against->step_seconds, trial->repeats),
            "strain_mean_run", turn->strain_mean_run,
            "stretch_mean", json_finite(against->stretch),
            "speed", json_finite(speed.median),
            "least", json_finite(speed.least),
            "most", json_finite(speed.most));
    // clang-format on
}

static json_t *describe_times(const Trial *trial, const Trial *bullet) {
    json_t *samples = in_milliseconds(trial->step_seconds, trial->repeats);
    const Spread time = tc_spread(trial->step_seconds, trial->repeats);
    return json_pack("{so so so so so sf}", "ms_per_step", json_finite(1e3 * time.median),
                     "ns_per_particle_substep",
                     json_finite(1e9 * time.median / trial->particles / trial->substeps), "spread",
                     json_finite((time.most - time.least) / time.median), "samples_ms", samples,
                     "times_bullet",
                     json_finite(bullet ? tc_time_ratio(bullet, trial).median : NAN), "build_ms",
                     1e3 * trial->build_seconds);
}

/* Bullet's trial of the very same scene; or NULL, if there is none or no fair ratio. */
static const Trial *find_bullet(const Trial *trials, size_t count, const Trial *trial) {
    for (size_t i = 0; i < count && !trial->bullet && !trial_is_wrong(trial); i++) {
        if (trials[i].bullet &&
            strcmp(tricot_scene_text(trials[i].scene), tricot_scene_text(trial->scene)) == 0) {
            return &trials[i];
        }
    }
    return NULL;
}

tricot_status tc_results_add(json_t *document, Trial *trials, size_t count, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < count && status == TRICOT_OK; i++) {
        const Trial *trial = &trials[i];
        json_t *result = describe_work(trial);
        if (json_array_append_new(json_object_get(document, "results"), result) != 0) {
            return tc_error_no_memory(error);
        }
        status = extend(result, describe_times(trial, find_bullet(trials, count, trial)), error);
        if (status == TRICOT_OK) {
            status = extend(result, describe_check(&trial->check), error);
        }
        status =
            status == TRICOT_OK ? extend(result, describe_sharing(&trial->sharing), error) : status;
        status = status == TRICOT_OK ? extend(result, describe_rival(trial), error) : status;
        if (status == TRICOT_OK && trial->bullet) {
            status = extend(result, describe_bullet(json_object_get(document, "machine")), error);
        } else if (status == TRICOT_OK) {
            status = describe_tricot(trial, result, error);
        }
    }
    return status;
}
