/* Holds a trace against a replay of it, or against another trace, frame by frame. */
#include "validation/replay/check.h"

#include "support/error.h"
#include "validation/replay/passes.h"

#include <inttypes.h>

void tc_verify(Replay *replay, Recording *recording, Verdict *verdict, ProgressFunction progress) {
    Failure *failure = recording->failure;
    uint64_t record = 0;
    for (uint64_t i = 0; i < recording->info.frames && tc_recording_read(recording, i); i++) {
        progress("verify", i, recording->info.frames);
        uint64_t step = recording->frame.step;
        record = tc_verify_passes(replay, record, step, verdict);
        if (!tc_replay_reach_frame(replay)) {
            return;
        }
        tc_verdict_compare_frame(verdict, &replay->run, step, &replay->result, &recording->snapshot,
                                 tc_replay_has_state(replay));
        tc_replay_adopt_frame(replay);
        /* A frame so wrong that the world refuses it ends the replay, but the verdict stands. */
        bool refused =
            failure->status == TRICOT_ERROR_FORMAT || failure->status == TRICOT_ERROR_ARGUMENT;
        if (refused && !tc_verdict_passed(verdict)) {
            failure->status = TRICOT_OK;
            return;
        }
    }
    tc_verify_passes(replay, record, UINT64_MAX - 1, verdict);
}

bool tc_check_same_particles(const Recording *recording, const Recording *other) {
    if (other->info.particles != recording->info.particles) {
        tricot_error error;
        tc_error_set(&error, TRICOT_ERROR_FORMAT,
                     "its %" PRIu32 " particles cannot be compared with the %" PRIu32 " of %s",
                     other->info.particles, recording->info.particles, recording->info.path);
        tc_recording_refuse(other, error.message);
    }
    return recording->failure->status == TRICOT_OK;
}

void tc_diff(const Run *run, Recording *expected, Recording *actual, Verdict *verdict,
             ProgressFunction progress) {
    const tricot_trace_info *a = &expected->info;
    const tricot_trace_info *b = &actual->info;
    bool states = a->has_state && b->has_state && a->solver_revision == b->solver_revision;
    uint64_t other = 0;
    uint64_t last_shared = 0;
    for (uint64_t i = 0; i < a->frames && tc_check_same_particles(expected, actual); i++) {
        progress("diff", i, a->frames);
        uint64_t step = tc_recording_step(expected, i);
        if (tc_recording_seek(actual, &other, step) && tc_recording_read(expected, i)) {
            tc_verdict_compare_frame(verdict, run, step, &expected->snapshot, &actual->snapshot,
                                     states);
            last_shared = step;
        }
    }
    if (verdict->frames == 0) {
        tc_recording_refuse(actual, "the two traces have no step in common");
    } else if (last_shared == 0 && a->frames > 1 && b->frames > 1) {
        tc_recording_refuse(actual, "the two traces have no step in common but the start");
    }
    tc_diff_passes(run, expected, actual, verdict);
}
