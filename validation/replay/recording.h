/* An open trace with one of its frames in memory. Failures go to a shared Failure, as a Run's do.
 */
#ifndef TRICOT_VALIDATION_REPLAY_RECORDING_H
#define TRICOT_VALIDATION_REPLAY_RECORDING_H

#include "support/snapshot.h"
#include "validation/compare/run.h"

typedef struct Recording {
    tricot_trace *trace;
    tricot_trace_info info;
    tricot_trace_frame frame; /* the one in `snapshot` */
    Snapshot snapshot;
    Failure *failure;
} Recording;

/* Close the recording even if this returns false. */
bool tc_recording_open(Recording *recording, const char *path, Failure *failure);
void tc_recording_close(Recording *recording);

/* Records a failure of the trace's content, under its path, unless one is recorded already. */
void tc_recording_refuse(const Recording *recording, const char *message);

bool tc_recording_is_current(const Recording *recording); /* of this solver revision */
bool tc_recording_has(const Recording *recording, tricot_trace_field field);
uint64_t tc_recording_step(const Recording *recording, uint64_t frame);

/* Loads a frame's state and every field that the trace has. */
bool tc_recording_read(Recording *recording, uint64_t frame);

/* Moves `frame` forward to the first that is at `step` or later, and loads it if it is at `step`.
 */
bool tc_recording_seek(Recording *recording, uint64_t *frame, uint64_t step);

/* Past the last record, and after a failure, the step is UINT64_MAX. */
tricot_trace_pass_record tc_recording_pass(const Recording *recording, uint64_t record);

/* The first record of a later step than `record`'s, or the number of records. */
uint64_t tc_recording_next_passes(const Recording *recording, uint64_t record);

/* A record's `count` values, which the caller frees; or NULL. */
double *tc_recording_read_pass(const Recording *recording, uint64_t record, uint64_t count);

#endif
