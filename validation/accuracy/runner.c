/* Steps and times one world of an accuracy measurement. */
#include "validation/accuracy/runner.h"

#include "support/method.h"
#include "support/snapshot.h"

#include <inttypes.h>

static tricot_status prepare(tricot_world *world, tricot_error *error) {
    const tricot_status status = tricot_world_prepare(world);
    return tc_error_relay(error, world, status == TRICOT_OK ? tricot_world_wait(world) : status);
}

tricot_status tc_runner_open(Runner *runner, const tricot_world_options *options,
                             tricot_error *error) {
    tricot_status status = tricot_scene_create_world(runner->scene, options, &runner->world, error);
    if (status == TRICOT_OK) {
        status = use_method(runner->world, TRICOT_METHOD_REALTIME, error);
    }
    return status == TRICOT_OK ? prepare(runner->world, error) : status;
}

void tc_runner_close(Runner *runner) {
    tricot_implicit_destroy(runner->implicit);
    tricot_world_destroy(runner->world);
}

/* The world's own group comes first. Those that follow its settings are then right already, and
 * must be left to follow them. */
static tricot_status set_substeps(const Runner *runner, tricot_error *error) {
    tricot_world *world = runner->world;
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_group_count(world); i++) {
        const tricot_group group = tricot_world_group_at(world, i);
        tricot_settings settings;
        status = tricot_group_get_settings(world, group, &settings, sizeof settings);
        if (status == TRICOT_OK && settings.substeps != runner->run->substeps) {
            settings.substeps = runner->run->substeps;
            status = tricot_group_set_settings(world, group, &settings);
        }
    }
    return tc_error_relay(error, world, status);
}

/* Takes the first step and undoes it, so that no timed step has a driver compile its kernels. */
static tricot_status warm_up(const Runner *runner, tricot_error *error) {
    Snapshot start = {0};
    tricot_status status = tc_snapshot_take_state(&start, runner->world, error);
    if (status == TRICOT_OK) {
        status = tricot_scene_step(runner->scene, runner->world, 1, error);
    }
    if (status == TRICOT_OK) {
        status = tricot_scene_restore(runner->scene, runner->world, 0, start.state,
                                      start.state_bytes, error);
    }
    tc_snapshot_free(&start);
    return status == TRICOT_OK ? prepare(runner->world, error) : status;
}

tricot_status tc_runner_use_realtime(Runner *runner, tricot_error *error) {
    const tricot_status status = set_substeps(runner, error);
    return status == TRICOT_OK ? warm_up(runner, error) : status;
}

tricot_status tc_runner_use_implicit(Runner *runner, const tricot_implicit_options *options,
                                     tricot_error *error) {
    const tricot_status status = set_substeps(runner, error);
    return status == TRICOT_OK
               ? tricot_implicit_create(runner->world, options, &runner->implicit, error)
               : status;
}

tricot_status tc_runner_restart(Runner *runner, const Sample *sample, tricot_error *error) {
    const tricot_status status = tc_sample_write(sample, runner->world, error);
    return status == TRICOT_OK ? prepare(runner->world, error) : status;
}

static tricot_status step_implicit(const Runner *runner, tricot_error *error) {
    tricot_status status = tricot_scene_apply(runner->scene, runner->world, error);
    status = status == TRICOT_OK ? tricot_implicit_step(runner->implicit, error) : status;
    return status == TRICOT_ERROR_UNSOLVED
               ? tc_error_set(error, status,
                              "step %" PRIu64 " of the reference at %" PRIu32 " substeps: %s",
                              runner->run->steps + 1, runner->run->substeps, error->message)
               : status;
}

static tricot_status step_realtime(const Runner *runner, tricot_error *error) {
    const tricot_status status = tricot_scene_step(runner->scene, runner->world, 1, error);
    return status == TRICOT_OK
               ? tc_error_relay(error, runner->world, tricot_world_wait(runner->world))
               : status;
}

tricot_status tc_runner_step(Runner *runner, Sample *sample, tricot_error *error) {
    const double began = runner->clock();
    const tricot_status status = (runner->implicit ? step_implicit : step_realtime)(runner, error);
    if (status != TRICOT_OK) {
        return status;
    }
    runner->run->seconds += runner->clock() - began;
    runner->run->steps++;
    tricot_progress progress = {0};
    tricot_world_get_progress(runner->world, &progress, sizeof progress);
    runner->run->launches = progress.launches_per_step;
    return tc_sample_read(sample, runner->world, error);
}
