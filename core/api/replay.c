/* capture.h: plays a capture's calls on a world, and takes that world to any of its steps.
 *
 * A state does not hold the model. To go back past an edit, the world is emptied and given every
 * call again but the steps. The prepares are among them, so its buffers are laid out as they
 * were. */
#include "core/api/lifetime.h"
#include "core/capture/reader.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"
#include "core/runtime/layout.h"
#include "core/runtime/prepare.h"

#include <string.h>

typedef enum {
    PLAY_MODEL, /* only what a restored state would not replace */
    PLAY_CALLS,
    PLAY_HASHES /* the calls, and the hashes too */
} Playing;

/* The place of the call that takes the step after `steps`, or of the end if there is none. */
static uint32_t stepping_call(const tricot_capture *capture, uint64_t steps) {
    if (steps >= capture->info.steps) {
        return capture->call_count;
    }
    uint32_t low = 0;
    for (uint32_t high = capture->call_count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        *(capture->calls[middle].steps_before <= steps ? &low : &high) = middle;
    }
    return low;
}

static tricot_status compare_hash(tricot_world *world, const CapturedCall *call) {
    tricot_capture_verdict *verdict = &world->playback.verdict;
    uint64_t hash = 0;
    TRY(tricot_world_hash(world, &hash));
    const uint64_t expected = ((const HashRecord *)call->arguments)->hash;
    if (verdict->mismatches == 0) {
        verdict->step = call->steps_before;
        verdict->expected = expected;
        verdict->actual = hash;
    }
    verdict->compared++;
    verdict->mismatches += hash != expected;
    return TRICOT_OK;
}

static tricot_status play_call(tricot_world *world, const CapturedCall *call, Playing playing) {
    const RecordType *type = call->type;
    if (type->number == RECORD_PREPARE) {
        const PrepareRecord *record = call->arguments;
        const tricot_status status = tc_prepare_as(world, record->before_step);
        if (status == TRICOT_OK) {
            return tc_clear_leftovers(world);
        }
        return call->failed ? tc_enter(world) : status;
    }
    if (type->number == RECORD_HASH && playing == PLAY_HASHES) {
        return compare_hash(world, call);
    }
    const bool needless = playing == PLAY_MODEL && type->transient;
    return type->play && !needless ? type->play(world, call->arguments) : TRICOT_OK;
}

static tricot_status play_until(const tricot_capture *capture, tricot_world *world, uint32_t end,
                                Playing playing) {
    for (uint32_t *next = &world->playback.next_call; *next < end; ++*next) {
        const CapturedCall *call = &capture->calls[*next];
        const tricot_status status = play_call(world, call, playing);
        if (status != TRICOT_OK) {
            const tricot_error cause = world->host.error;
            return tc_fail(&world->host, status, "replaying %s after step %.0f: %.400s",
                           call->type->layout.name, (double)call->steps_before, cause.message);
        }
    }
    return TRICOT_OK;
}

static tricot_status apply(const tricot_capture *capture, tricot_world *world, Playing playing) {
    Playback *playback = &world->playback;
    const uint32_t end = stepping_call(capture, playback->steps);
    TRY(tc_enter_edit(world));
    TRY(play_until(capture, world, end, playing));
    if (end < capture->call_count) {
        const CapturedCall *call = &capture->calls[end];
        const StepsRecord *steps = call->arguments;
        playback->steps_left = steps->count - (uint32_t)(playback->steps - call->steps_before);
        playback->lag = steps->lag;
        world->clock.dropped = playback->steps_left == steps->count ? steps->dropped : 0;
    }
    return TRICOT_OK;
}

static tricot_status check_world(const tricot_capture *capture, const tricot_world *world,
                                 tricot_error *error) {
    Host host = {0};
    if (!tc_given(&host, "capture", capture) || !tc_given(&host, "world", world)) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    if (!world->playback.active || world->playback.checksum != capture->checksum) {
        tc_explain(&host, "the world was not created from this capture");
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    return TRICOT_OK;
}

static tricot_status take_options(Host *host, const tricot_capture *capture,
                                  const tricot_world_options *given, tricot_world_options *own) {
    REQUIRE(tc_given(host, "capture", capture) && tc_take_world_options(host, given, own));
    memcpy(own->origin, capture->opening->origin, sizeof own->origin);
    return own->capture ? tc_fail(host, TRICOT_ERROR_ARGUMENT, "a replay cannot be captured again")
                        : TRICOT_OK;
}

tricot_status tricot_capture_create_world(const tricot_capture *capture,
                                          const tricot_world_options *options, tricot_world **world,
                                          tricot_error *error) {
    Host host = {0};
    tricot_world_options own;
    TRY(tc_report(&host, accepted(tc_given(&host, "world", world)), error));
    *world = NULL;
    TRY(tc_report(&host, take_options(&host, capture, options, &own), error));
    TRY(tricot_world_create(&own, world, error));
    tricot_world *made = *world;
    made->playback = (Playback){.active = true, .checksum = capture->checksum};
    const tricot_status status = play_until(capture, made, stepping_call(capture, 0), PLAY_HASHES);
    if (tc_report(&made->host, status, error) != TRICOT_OK) {
        tricot_world_destroy(made);
        *world = NULL;
    }
    return status;
}

tricot_status tricot_capture_apply(const tricot_capture *capture, tricot_world *world,
                                   tricot_error *error) {
    TRY(check_world(capture, world, error));
    return tc_report(&world->host, apply(capture, world, PLAY_CALLS), error);
}

tricot_status tricot_capture_verify(const tricot_capture *capture, tricot_world *world,
                                    tricot_capture_verdict *verdict, size_t size,
                                    tricot_error *error) {
    TRY(check_world(capture, world, error));
    TRY(tc_report(&world->host, apply(capture, world, PLAY_HASHES), error));
    const tricot_capture_verdict *own = &world->playback.verdict;
    return tc_report(&world->host, tc_give(&world->host, verdict, size, own, sizeof *own), error);
}

/* ---- Going to a step ------------------------------------------------------------------------- */

static bool same_model(const tricot_capture *capture, uint32_t a, uint32_t b) {
    for (uint32_t i = a < b ? a : b; i < (a < b ? b : a); i++) {
        if (!capture->calls[i].type->transient) {
            return false;
        }
    }
    return true;
}

/* Without their steps the calls meet the wrong states, so their warnings mean nothing. */
static tricot_status seek_model(const tricot_capture *capture, tricot_world *world, uint32_t end) {
    if (end < world->playback.next_call) {
        world->playback.next_call = 0;
        TRY(tc_empty_world(world));
    }
    const tricot_log_function log = world->host.log;
    world->host.log = NULL;
    world->step_open = false;
    const tricot_status status = play_until(capture, world, end, PLAY_MODEL);
    world->host.log = log;
    return status;
}

/* The model changes before the state can be checked, so the present one is saved first, and put
 * back if the new one is refused. */
static tricot_status restore_with_model(const tricot_capture *capture, tricot_world *world,
                                        uint32_t end, const void *state, size_t bytes) {
    const uint32_t present = world->playback.next_call;
    size_t copy_bytes = 0;
    TRY(tricot_world_state_size(world, &copy_bytes));
    void *copy = tc_allocate(&world->host, copy_bytes, 1);
    TRY(allocated(copy));
    const bool saved = tricot_world_save(world, copy, copy_bytes) == TRICOT_OK;
    tricot_status status = seek_model(capture, world, end);
    status = status == TRICOT_OK ? tc_world_restore(world, state, bytes) : status;
    const tricot_error cause = world->host.error;
    if (status != TRICOT_OK && saved && seek_model(capture, world, present) == TRICOT_OK) {
        tc_world_restore(world, copy, copy_bytes);
    }
    world->host.error = cause;
    tc_free(&world->host, copy);
    return status;
}

static double time_after(const tricot_capture *capture, const tricot_world *world, uint64_t step) {
    if (step >= capture->info.steps) {
        return capture->time + (double)(step - capture->info.steps) / steps_per_second(world);
    }
    const CapturedCall *call = &capture->calls[stepping_call(capture, step)];
    const StepsRecord *steps = call->arguments;
    return call->time_before + (double)(step - call->steps_before) / steps->steps_per_second;
}

static tricot_status restore(const tricot_capture *capture, tricot_world *world, uint64_t step,
                             const void *state, size_t bytes) {
    Playback *playback = &world->playback;
    const uint32_t end = stepping_call(capture, step > 0 ? step - 1 : 0);
    TRY(tc_enter(world));
    TRY(same_model(capture, playback->next_call, end)
            ? tc_world_restore(world, state, bytes)
            : restore_with_model(capture, world, end, state, bytes));
    playback->next_call = end;
    playback->steps = step;
    playback->steps_left = 0;
    playback->time = time_after(capture, world, step);
    return TRICOT_OK;
}

tricot_status tricot_capture_restore(const tricot_capture *capture, tricot_world *world,
                                     uint64_t step, const void *state, size_t bytes,
                                     tricot_error *error) {
    TRY(check_world(capture, world, error));
    return tc_report(&world->host, restore(capture, world, step, state, bytes), error);
}
