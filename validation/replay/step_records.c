/* Lists one step's pass records, works out their layout, and matches them with a world's buffers.
 */
#include "validation/replay/step_records.h"

#include "support/error.h"
#include "validation/replay/first_layout.h"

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

/* Records that name no layout are from Tricot 0.1, or from a port, which follows the layout of the
 * trace that it took its model from. */
static uint32_t layout_of(const Run *run, const StepRecords *step) {
    if (step->records[0].stored.buffer_layout != 0) {
        return (uint32_t)step->records[0].stored.buffer_layout;
    }
    for (size_t i = 0; i < step->count; i++) {
        const tricot_trace_pass_record *stored = &step->records[i].stored;
        uint32_t buffer = find_buffer(run, stored->buffer);
        if (buffer != NO_BUFFER) {
            tricot_buffer_info info = tc_run_buffer(run, buffer);
            if (tc_first_layout_is_ruled_out(run, &info, stored->values)) {
                return TRICOT_TRACE_BUFFER_LAYOUT;
            }
        }
    }
    return FIRST_LAYOUT;
}

static void match_buffers(const Run *run, StepRecords *step) {
    bool first_layout = step->layout == FIRST_LAYOUT;
    uint32_t shared = first_layout ? tc_first_layout_shared_dispatches(run) : 0;
    for (PassRecord *record = step->records; record < step->records + step->count; record++) {
        const char *name = record->stored.buffer;
        record->buffer = find_buffer(run, first_layout ? tc_first_layout_name(name) : name);
        if (step->layout > TRICOT_TRACE_BUFFER_LAYOUT) {
            record->omission = OMISSION_LATER_LAYOUT;
        } else if (first_layout && record->buffer != NO_BUFFER) {
            tricot_buffer_info info = tc_run_buffer(run, record->buffer);
            record->omission = tc_first_layout_omission(run, &record->stored, &info, shared);
        }
    }
}

/* Each substep closes with `commit`. Work after the last commit counts to
 * the last substep. */
static void number_substeps(StepRecords *step) {
    uint32_t commits = 0;
    for (size_t i = 0; i < step->count; i++) {
        const tricot_trace_pass_record *stored = &step->records[i].stored;
        const tricot_trace_pass_record *before = &step->records[i - (i > 0)].stored;
        commits += before->dispatch != stored->dispatch && strcmp(before->pass, "commit") == 0;
        step->records[i].substep = commits;
    }
    for (size_t i = 0; commits > 0 && i < step->count; i++) {
        step->records[i].substep -= step->records[i].substep == commits;
    }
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
                        count, 0};
    for (size_t i = 0; step.records && i < count; i++) {
        step.records[i].index = first + i;
        step.records[i].stored = tc_recording_pass(recording, first + i);
    }
    if (!step.records || count == 0 || run->failure->status != TRICOT_OK) {
        step.count = 0;
        return step;
    }
    step.layout = layout_of(run, &step);
    match_buffers(run, &step);
    number_substeps(&step);
    qsort(step.records, count, sizeof *step.records, compare_records);
    return step;
}

void tc_refuse_record(const StepRecords *step, const PassRecord *record, const char *cause) {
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

static void find_misfit(const Run *run, const StepRecords *step, const PassRecord *record,
                        tricot_error *cause) {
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
    uint64_t values = record->stored.values;
    if (step->layout == FIRST_LAYOUT ? !tc_first_layout_fits(run, &info, values)
                                     : values != info.elements * info.components) {
        tc_error_set(cause, TRICOT_ERROR_FORMAT, "the buffer has %" PRIu64 " rows of %" PRIu32,
                     info.elements, info.components);
    }
}

bool tc_record_fits(const Run *run, const StepRecords *step, const PassRecord *record) {
    tricot_error cause = {""};
    find_misfit(run, step, record, &cause);
    if (cause.message[0]) {
        tc_refuse_record(step, record, cause.message);
    }
    return run->failure->status == TRICOT_OK;
}

void tc_note_omissions(const StepRecords *step, Omissions *omissions) {
    for (size_t i = 0; i < step->count; i++) {
        tc_omissions_add(omissions, step->records[i].omission, &step->records[i].stored);
    }
}
