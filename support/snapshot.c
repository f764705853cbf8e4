/* Memory for one frame of a run: its fields and its saved state. */
#include "support/snapshot.h"

#include "support/error.h"

#include <stdlib.h>

tricot_status tc_snapshot_allocate(Snapshot *snapshot, FrameSizes sizes, tricot_error *error) {
    snapshot->particles = sizes.particles;
    snapshot->sizes = sizes;
    for (int field = 0; field < TRACE_FIELDS; field++) {
        snapshot->counts[field] = field_values(sizes, field);
        snapshot->values[field] = calloc(snapshot->counts[field] + 1, sizeof(double));
        if (!snapshot->values[field]) {
            return tc_error_no_memory(error);
        }
    }
    return TRICOT_OK;
}

void tc_snapshot_free(Snapshot *snapshot) {
    for (int field = 0; field < TRACE_FIELDS; field++) {
        free(snapshot->values[field]);
    }
    free(snapshot->state);
    *snapshot = (Snapshot){0};
}

tricot_status tc_snapshot_size_state(Snapshot *snapshot, size_t bytes, tricot_error *error) {
    if (bytes != snapshot->state_bytes) {
        void *state = realloc(snapshot->state, bytes ? bytes : 1);
        if (!state) {
            return tc_error_no_memory(error);
        }
        snapshot->state = state;
        snapshot->state_bytes = bytes;
    }
    return TRICOT_OK;
}

tricot_status tc_snapshot_take_state(Snapshot *snapshot, tricot_world *world, tricot_error *error) {
    size_t bytes = 0;
    tricot_status status = tc_error_relay(error, world, tricot_world_state_size(world, &bytes));
    if (status == TRICOT_OK) {
        status = tc_snapshot_size_state(snapshot, bytes, error);
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world, tricot_world_save(world, snapshot->state, bytes));
    }
    return status;
}
