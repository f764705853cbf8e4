/* One step's pass records, and how each relates to the buffers of a world at that step. */
#ifndef TRICOT_VALIDATION_REPLAY_STEP_RECORDS_H
#define TRICOT_VALIDATION_REPLAY_STEP_RECORDS_H

#include "validation/replay/omissions.h"
#include "validation/replay/recording.h"

#define NO_BUFFER UINT32_MAX

typedef struct PassRecord {
    tricot_trace_pass_record stored;
    uint64_t index;    /* in the trace */
    uint32_t buffer;   /* the world's, or NO_BUFFER if it has none of that name */
    Omission omission; /* why it cannot be held against the world's buffer */
} PassRecord;

typedef struct StepRecords {
    const Recording *recording;
    PassRecord *records; /* in order of dispatch, then of `buffer`; the caller frees it */
    size_t count;
} StepRecords;

/* Lists the step whose first record is `first`. After a failure it lists none. */
StepRecords tc_step_records(const Run *run, const Recording *recording, uint64_t first);

int tc_compare_records(const PassRecord *a, const PassRecord *b);

/* Refuses the trace unless the record's dispatch writes a buffer of its name and size. Passing over
 * such a record would pass a port that was never checked. */
bool tc_record_fits(const Run *run, const StepRecords *step, const PassRecord *record);

void tc_note_omissions(const StepRecords *step, Omissions *omissions);

#endif
