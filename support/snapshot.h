/* Memory for one frame of a run: one array a field, cloth after cloth, and the saved state. */
#ifndef TRICOT_SUPPORT_SNAPSHOT_H
#define TRICOT_SUPPORT_SNAPSHOT_H

#include "support/trace_fields.h"

typedef struct Snapshot {
    uint32_t particles;
    FrameSizes sizes;
    double *values[TRACE_FIELDS]; /* by tricot_trace_field */
    size_t counts[TRACE_FIELDS];  /* of values */
    void *state;
    size_t state_bytes;
} Snapshot;

/* A snapshot starts zeroed, and is freed whether or not this succeeds. */
tricot_status tc_snapshot_allocate(Snapshot *snapshot, FrameSizes sizes, tricot_error *error);
void tc_snapshot_free(Snapshot *snapshot);

/* Saves the world's state into it. */
tricot_status tc_snapshot_take_state(Snapshot *snapshot, tricot_world *world, tricot_error *error);

/* Sets state_bytes, and makes room for that many. */
tricot_status tc_snapshot_size_state(Snapshot *snapshot, size_t bytes, tricot_error *error);

#endif
