/* An open trace with one of its frames in memory. */
#include "validation/replay/recording.h"

#include "support/error.h"

#include <stdlib.h>

static bool healthy(const Recording *recording) {
    return recording->failure->status == TRICOT_OK;
}

bool tc_recording_open(Recording *recording, const char *path, Failure *failure) {
    *recording = (Recording){.failure = failure};
    if (healthy(recording)) {
        failure->status = tricot_trace_open(path, &recording->trace, &failure->error);
    }
    if (healthy(recording)) {
        tricot_trace_info *info = &recording->info;
        tricot_trace_get_info(recording->trace, info, sizeof *info);
        failure->status =
            tc_snapshot_allocate(&recording->snapshot, trace_sizes(info), &failure->error);
    }
    return healthy(recording);
}

void tc_recording_close(Recording *recording) {
    tricot_trace_close(recording->trace);
    tc_snapshot_free(&recording->snapshot);
}

void tc_recording_refuse(const Recording *recording, const char *message) {
    if (healthy(recording)) {
        recording->failure->status = tc_error_set(&recording->failure->error, TRICOT_ERROR_FORMAT,
                                                  "%s: %s", recording->info.path, message);
    }
}

bool tc_recording_is_current(const Recording *recording) {
    return recording->info.solver_revision == tricot_solver_revision();
}

bool tc_recording_has(const Recording *recording, tricot_trace_field field) {
    return tricot_trace_field_precision(recording->trace, field) != 0;
}

static tricot_trace_frame frame_info(const Recording *recording, uint64_t frame) {
    Failure *failure = recording->failure;
    tricot_trace_frame info = {0};
    if (healthy(recording)) {
        failure->status =
            tricot_trace_get_frame(recording->trace, frame, &info, sizeof info, &failure->error);
    }
    return info;
}

uint64_t tc_recording_step(const Recording *recording, uint64_t frame) {
    return frame_info(recording, frame).step;
}

bool tc_recording_read(Recording *recording, uint64_t frame) {
    Failure *failure = recording->failure;
    Snapshot *snapshot = &recording->snapshot;
    recording->frame = frame_info(recording, frame);
    for (int field = 0; field < TRACE_FIELDS && healthy(recording); field++) {
        if (tc_recording_has(recording, field)) {
            failure->status =
                tricot_trace_read_field(recording->trace, frame, field, snapshot->values[field],
                                        snapshot->counts[field], &failure->error);
        }
    }
    if (healthy(recording)) {
        failure->status =
            tc_snapshot_size_state(snapshot, (size_t)recording->frame.state_bytes, &failure->error);
    }
    if (healthy(recording) && recording->info.has_state) {
        failure->status = tricot_trace_read_state(recording->trace, frame, snapshot->state,
                                                  snapshot->state_bytes, &failure->error);
    }
    return healthy(recording);
}

bool tc_recording_seek(Recording *recording, uint64_t *frame, uint64_t step) {
    for (; *frame < recording->info.frames && healthy(recording); ++*frame) {
        uint64_t found = tc_recording_step(recording, *frame);
        if (found >= step) {
            return found == step && tc_recording_read(recording, *frame);
        }
    }
    return false;
}

tricot_trace_pass_record tc_recording_pass(const Recording *recording, uint64_t record) {
    Failure *failure = recording->failure;
    tricot_trace_pass_record info = {.step = UINT64_MAX};
    if (healthy(recording) && record < recording->info.pass_records) {
        failure->status = tricot_trace_get_pass_record(recording->trace, record, &info, sizeof info,
                                                       &failure->error);
    }
    return healthy(recording) ? info : (tricot_trace_pass_record){.step = UINT64_MAX};
}

uint64_t tc_recording_next_passes(const Recording *recording, uint64_t record) {
    uint64_t step = tc_recording_pass(recording, record).step;
    uint64_t end = recording->info.pass_records;
    while (record < end) {
        uint64_t middle = record + (end - record) / 2;
        if (tc_recording_pass(recording, middle).step <= step) {
            record = middle + 1;
        } else {
            end = middle;
        }
    }
    return record;
}

double *tc_recording_read_pass(const Recording *recording, uint64_t record, uint64_t count) {
    Failure *failure = recording->failure;
    double *values = tc_failure_allocate(failure, (size_t)count, sizeof *values);
    if (healthy(recording)) {
        failure->status = tricot_trace_read_pass_record(recording->trace, record, values,
                                                        (size_t)count, &failure->error);
    }
    if (!healthy(recording)) {
        free(values);
        return NULL;
    }
    return values;
}
