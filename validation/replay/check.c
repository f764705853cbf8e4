/* Holds a trace against a replay of it, or against another trace, by frame and by pass. */
#include "validation/replay/check.h"

#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* ---- Pass records ---------------------------------------------------------------------------- */

static bool find_written(const Run *run, const tricot_trace_pass_record *record, uint32_t *buffer) {
    tricot_dispatch_info dispatch = tc_run_dispatch(run, record->dispatch);
    for (uint32_t i = 0; i < dispatch.write_count; i++) {
        tricot_buffer_info info = tc_run_buffer(run, dispatch.writes[i]);
        if (strcmp(info.name, record->buffer) == 0 && info.role != TRICOT_BUFFER_UNORDERED) {
            *buffer = dispatch.writes[i];
            return true;
        }
    }
    return false;
}

/* Finds the record's buffer, and moves the output on to its dispatch. A record that fits none is
 * refused, since passing it over would pass a port that was never checked. */
static bool place_record(const Run *run, const Recording *recording,
                         const tricot_trace_pass_record *record, PassOutput *output) {
    tricot_error error = {""};
    uint32_t dispatches = tc_run_dispatch_count(run);
    if (record->dispatch >= dispatches) {
        tc_error_set(&error, TRICOT_ERROR_FORMAT, "a step has %" PRIu32 " dispatches", dispatches);
    } else if (!find_written(run, record, &output->buffer)) {
        tc_error_set(&error, TRICOT_ERROR_FORMAT, "the pass %s writes no such buffer",
                     tc_run_dispatch(run, record->dispatch).pass);
    } else {
        tricot_buffer_info info = tc_run_buffer(run, output->buffer);
        if (record->values != info.elements * info.components) {
            tc_error_set(&error, TRICOT_ERROR_FORMAT, "the buffer has %" PRIu64 " rows of %" PRIu32,
                         info.elements, info.components);
        }
    }
    if (error.message[0]) {
        tc_error_set(&error, TRICOT_ERROR_FORMAT,
                     "the pass record %" PRIu64 "/%" PRIu32 "/%s does not fit the scene: %s",
                     record->step, record->dispatch, record->buffer, error.message);
        tc_recording_refuse(recording, error.message);
    }
    uint32_t next = output->step == record->step ? output->span.first + output->span.count : 0;
    if (record->dispatch >= next) {
        output->span = (Span){next, record->dispatch + 1 - next};
    }
    output->step = record->step;
    return run->failure->status == TRICOT_OK;
}

/* ---- Against a replay ------------------------------------------------------------------------ */

/* Compares the world's buffer with the recorded one, then overwrites it with the record. Only
 * floating-point state is overwritten: any other buffer could hold indices, which the kernels do
 * not bounds-check. */
static bool verify_record(const Run *run, const Recording *recording, uint64_t index,
                          PassOutput *output, Verdict *verdict) {
    tricot_buffer_info info = tc_run_buffer(run, output->buffer);
    size_t count = (size_t)info.elements * info.components;
    double *expected = tc_failure_allocate(run->failure, count, sizeof *expected);
    output->expected = expected;
    output->actual = tc_recording_read_pass(recording, index, count);
    bool agrees =
        output->actual &&
        tc_run_check(run, tricot_inspect_read(run->world, output->buffer, expected, count)) &&
        tc_verdict_compare_pass(verdict, run, output);
    if (agrees && info.role == TRICOT_BUFFER_STATE && !info.integer) {
        tc_run_check(run, tricot_inspect_write(run->world, output->buffer, output->actual, count));
    }
    free(expected);
    free(output->actual);
    return agrees;
}

/* Verifies one step's records, from `first` on, in a new world as they were recorded. Gives the
 * first record of a later step. */
static uint64_t verify_passes(Replay *replay, uint64_t first, Verdict *verdict) {
    const Recording *recording = replay->recording;
    tricot_trace_pass_record record = tc_recording_pass(recording, first);
    uint64_t step = record.step;
    Checkpoint start = {0};
    tc_replay_step_to(replay, step - 1);
    tc_run_save(&replay->run, &start);
    Run twin;
    bool agrees = tc_run_open(&twin, replay->scene, &replay->options, recording->failure);
    if (agrees) {
        tc_run_restore(&twin, &start);
        tc_run_begin_step(&twin);
    }
    PassOutput output = {0};
    uint32_t dispatch = 0;
    uint64_t index = first;
    for (; record.step == step; record = tc_recording_pass(recording, ++index)) {
        agrees = agrees && place_record(&twin, recording, &record, &output);
        for (; agrees && dispatch <= record.dispatch; dispatch++) {
            agrees = tc_run_check(&twin, tricot_inspect_run(twin.world, dispatch, 1));
        }
        agrees = agrees && verify_record(&twin, recording, index, &output, verdict);
    }
    tricot_world_destroy(twin.world);
    free(start.state);
    return index;
}

static uint64_t verify_passes_until(Replay *replay, uint64_t record, uint64_t step,
                                    Verdict *verdict) {
    while (tc_recording_pass(replay->recording, record).step <= step) {
        record = verify_passes(replay, record, verdict);
    }
    return record;
}

void tc_verify(Replay *replay, Recording *recording, Verdict *verdict, ProgressFunction progress) {
    Failure *failure = recording->failure;
    uint64_t record = 0;
    for (uint64_t i = 0; i < recording->info.frames && tc_recording_read(recording, i); i++) {
        progress("verify", i, recording->info.frames);
        uint64_t step = recording->frame.step;
        record = verify_passes_until(replay, record, step, verdict);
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
    verify_passes_until(replay, record, UINT64_MAX - 1, verdict);
}

/* ---- Against another trace ------------------------------------------------------------------- */

static bool precedes(const tricot_trace_pass_record *a, const tricot_trace_pass_record *b) {
    if (a->step != b->step) {
        return a->step < b->step;
    }
    return a->dispatch != b->dispatch ? a->dispatch < b->dispatch
                                      : strcmp(a->buffer, b->buffer) < 0;
}

static void diff_passes(const Run *run, const Recording *expected, const Recording *actual,
                        Verdict *verdict) {
    PassOutput output = {0};
    uint64_t i = 0;
    uint64_t k = 0;
    while (i < expected->info.pass_records && k < actual->info.pass_records &&
           run->failure->status == TRICOT_OK) {
        tricot_trace_pass_record a = tc_recording_pass(expected, i);
        tricot_trace_pass_record b = tc_recording_pass(actual, k);
        if (!precedes(&a, &b) && !precedes(&b, &a) && place_record(run, expected, &a, &output) &&
            place_record(run, actual, &b, &output)) {
            double *values = tc_recording_read_pass(expected, i, a.values);
            output.expected = values;
            output.actual = tc_recording_read_pass(actual, k, b.values);
            if (output.actual) {
                tc_verdict_compare_pass(verdict, run, &output);
            }
            free(values);
            free(output.actual);
        }
        i += !precedes(&b, &a);
        k += !precedes(&a, &b);
    }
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
    /* Dispatches are numbered anew in each revision. */
    if (tc_recording_is_current(expected) && tc_recording_is_current(actual)) {
        diff_passes(run, expected, actual, verdict);
    }
}
