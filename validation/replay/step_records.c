/* Lists one step's pass records, and matches them with a world's buffers. */
#include "validation/replay/step_records.h"

#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static uint32_t find_buffer(const Run *run, const char *name) {
    for (uint32_t i = 0; i < tricot_inspect_buffer_count(); i++) {
        tricot_buffer_info info = tc_run_buffer(run, i);
        if (strcmp(info.name, name) == 0 && info.role != TRICOT_BUFFER_UNORDERED) {
            return i;
        }
    }
    return NO_BUFFER;
}

int tc_compare_records(const PassRecord *a, const PassRecord *b) {
    if (a->stored.dispatch != b->stored.dispatch) {
        return a->stored.dispatch < b->stored.dispatch ? -1 : 1;
    }
    if (a->buffer != b->buffer) {
        return a->buffer < b->buffer ? -1 : 1;
    }
    return a->buffer == NO_BUFFER ? strcmp(a->stored.buffer, b->stored.buffer) : 0;
}

static int compare_records(const void *a, const void *b) {
    return tc_compare_records(a, b);
}

StepRecords tc_step_records(const Run *run, const Recording *recording, uint64_t first) {
    size_t count = (size_t)(tc_recording_next_passes(recording, first) - first);
    StepRecords step = {recording, tc_failure_allocate(run->failure, count, sizeof(PassRecord)),
                        count};
    for (size_t i = 0; step.records && i < count; i++) {
        PassRecord *record = &step.records[i];
        record->index = first + i;
        record->stored = tc_recording_pass(recording, first + i);
        record->buffer = find_buffer(run, record->stored.buffer);
        record->omission = record->stored.buffer_layout > TRICOT_TRACE_BUFFER_LAYOUT
                               ? OMISSION_LATER_LAYOUT
                               : OMISSION_NONE;
    }
    if (!step.records || count == 0 || run->failure->status != TRICOT_OK) {
        step.count = 0;
        return step;
    }
    qsort(step.records, count, sizeof *step.records, compare_records);
    return step;
}

static void refuse_record(const StepRecords *step, const PassRecord *record, const char *cause) {
    tricot_error error;
    tc_error_set(&error, TRICOT_ERROR_FORMAT,
                 "the pass record %" PRIu64 "/%" PRIu32 "/%s does not fit the scene: %s",
                 record->stored.step, record->stored.dispatch, record->stored.buffer, cause);
    tc_recording_refuse(step->recording, error.message);
}

static bool writes(const tricot_dispatch_info *dispatch, uint32_t buffer) {
    for (uint32_t i = 0; i < dispatch->write_count; i++) {
        if (dispatch->writes[i] == buffer) {
            return true;
        }
    }
    return false;
}

static void find_misfit(const Run *run, const PassRecord *record, tricot_error *cause) {
    uint32_t dispatches = tc_run_dispatch_count(run);
    if (record->stored.dispatch >= dispatches) {
        tc_error_set(cause, TRICOT_ERROR_FORMAT, "a step has %" PRIu32 " dispatches", dispatches);
        return;
    }
    tricot_dispatch_info dispatch = tc_run_dispatch(run, record->stored.dispatch);
    if (!writes(&dispatch, record->buffer)) {
        tc_error_set(cause, TRICOT_ERROR_FORMAT, "the pass %s writes no such buffer",
                     dispatch.pass);
        return;
    }
    tricot_buffer_info info = tc_run_buffer(run, record->buffer);
    if (record->stored.values != info.elements * info.components) {
        tc_error_set(cause, TRICOT_ERROR_FORMAT, "the buffer has %" PRIu64 " rows of %" PRIu32,
                     info.elements, info.components);
    }
}

bool tc_record_fits(const Run *run, const StepRecords *step, const PassRecord *record) {
    tricot_error cause = {""};
    find_misfit(run, record, &cause);
    if (cause.message[0]) {
        refuse_record(step, record, cause.message);
    }
    return run->failure->status == TRICOT_OK;
}

void tc_note_omissions(const StepRecords *step, Omissions *omissions) {
    for (size_t i = 0; i < step->count; i++) {
        tc_omissions_add(omissions, step->records[i].omission, &step->records[i].stored);
    }
}
