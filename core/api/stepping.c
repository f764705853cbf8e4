/* Fixed steps, and the clock that feeds them. */
#include "core/base/arguments.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"

/* In steps: frames that add up to a whole step may miss it by this much. */
#define ROUNDING 1e-6

tricot_status tricot_world_prepare(tricot_world *world) {
    return tc_prepare_step(world);
}

static tricot_status run_steps(tricot_world *world, uint32_t count, double lag) {
    for (uint32_t left = count; left > 0; left--) {
        TRY(tc_stream_step(world, left + lag));
        TRY(tc_run(&world->storage, 0, step_dispatches(world), NULL));
        tc_finish_step(world, left + lag);
        world->clock.between_steps = false;
    }
    return TRICOT_OK;
}

/* The targets are due `lag` of a step after the last of these. */
static tricot_status take_steps(tricot_world *world, uint32_t count, double lag) {
    TRY(tc_ready_to_solve(world));
    TRY(capture_steps(world, count, lag));
    const tricot_status status = run_steps(world, count, lag);
    if (status != TRICOT_OK) {
        tc_capture_failure(world->capture, true);
    }
    return status;
}

tricot_status tricot_world_step(tricot_world *world, uint32_t count) {
    return take_steps(world, count, 0);
}

tricot_status tricot_world_update(tricot_world *world, double elapsed) {
    TRY(tc_enter_edit(world));
    REQUIRE(tc_within(&world->host, "elapsed", elapsed, 0, 1e300));
    Clock *clock = &world->clock;
    const double rate = steps_per_second(world);
    const double owed = (clock->leftover + elapsed) * rate;
    const double due = elapsed > 0 ? floor(owed + ROUNDING) : 0;
    const uint32_t count = (uint32_t)fmin(due, own_group(world)->settings.max_steps_per_update);
    clock->dropped = due - count;
    const tricot_status status = take_steps(world, count, owed - due > ROUNDING ? owed - due : 0);
    clock->dropped = 0;
    TRY(status);
    clock->leftover = elapsed > 0 ? (owed - due) / rate : clock->leftover;
    clock->steps_in_last_update = count;
    clock->saturated = count < due;
    clock->between_steps = clock->between_steps || elapsed > 0;
    return TRICOT_OK;
}

tricot_status tricot_world_wait(tricot_world *world) {
    const tricot_status status = tc_enter(world);
    return status == TRICOT_OK ? tc_from_device(&world->storage,
                                                world->storage.backend->wait(world->storage.device))
                               : status;
}

static uint32_t most_substeps(const tricot_world *world) {
    uint32_t most = 0;
    for (uint32_t i = 0; i < world->group_count; i++) {
        const Group *group = world->groups[i];
        most = group->cloth_count > 0 && group->settings.substeps > most ? group->settings.substeps
                                                                         : most;
    }
    return most > 0 ? most : own_group(world)->settings.substeps;
}

tricot_status tricot_world_get_progress(tricot_world *world, tricot_progress *progress,
                                        size_t size) {
    REQUIRE(world);
    const Clock *clock = &world->clock;
    const Playback *playback = &world->playback;
    tricot_progress own = {.time = playback->active ? playback->time : clock->time,
                           .leftover = fmax(clock->leftover, 0),
                           .steps = playback->active ? playback->steps : clock->steps,
                           .host_bytes = world->host.bytes,
                           .steps_in_last_update = clock->steps_in_last_update,
                           .saturated = clock->saturated,
                           .dispatches_per_step = step_dispatches(world),
                           .particles = world->particles,
                           .substeps = most_substeps(world)};
    const Usage usage = world->storage.backend->usage(world->storage.device);
    own.launches_per_step = usage.launches;
    own.barriers_per_step = usage.barriers;
    own.shared_seconds = usage.shared_seconds;
    own.device_bytes = usage.bytes;
    vector_to(world->origin, own.origin);
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        own.device_bytes += world->storage.program.elements[id] * element_size(&world->storage, id);
    }
    return tc_give(&world->host, progress, size, &own, sizeof own);
}
