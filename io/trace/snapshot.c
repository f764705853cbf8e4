/* Gathers a world's cloths, colliders and state into a snapshot. */
#include "io/trace/snapshot.h"

#include "io/trace/layout.h"
#include "support/error.h"

#include <stdlib.h>
#include <string.h>

tricot_status tc_snapshot_allocate(Snapshot *snapshot, uint32_t particles, uint32_t colliders,
                                   tricot_error *error) {
    snapshot->particles = particles;
    snapshot->counts[TRICOT_TRACE_POSITIONS] = 3 * (size_t)particles;
    snapshot->counts[TRICOT_TRACE_VELOCITIES] = 3 * (size_t)particles;
    snapshot->counts[TRICOT_TRACE_STRAINS] = particles;
    snapshot->counts[TRICOT_TRACE_COLLIDER_POSES] = TRACE_POSE_VALUES * (size_t)colliders;
    for (int field = 0; field < SNAPSHOT_FIELDS; field++) {
        snapshot->values[field] = calloc(snapshot->counts[field] + 1, sizeof(double));
        if (!snapshot->values[field]) {
            return tc_error_no_memory(error);
        }
    }
    return TRICOT_OK;
}

void tc_snapshot_free(Snapshot *snapshot) {
    for (int field = 0; field < SNAPSHOT_FIELDS; field++) {
        free(snapshot->values[field]);
    }
    free(snapshot->state);
    *snapshot = (Snapshot){0};
}

static void spread_strains(const uint32_t *ends, const double *strains, size_t edges,
                           double *particle_strains) {
    for (size_t i = 0; i < 2 * edges; i++) {
        double strain = fabs(strains[i / 2]);
        if (strain > particle_strains[ends[i]] || isnan(strain)) {
            particle_strains[ends[i]] = strain;
        }
    }
}

static tricot_status take_strains(tricot_world *world, tricot_cloth cloth,
                                  const tricot_cloth_info *info, double *values,
                                  tricot_error *error) {
    size_t edges = info->edges;
    uint32_t *ends = calloc(2 * edges + 1, sizeof *ends);
    double *strains = calloc(edges + 1, sizeof *strains);
    tricot_status status = TRICOT_OK;
    if (ends && strains) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_EDGES, ends, 2 * edges);
        if (status == TRICOT_OK) {
            status = tricot_cloth_read_f64(world, cloth, TRICOT_FIELD_STRAINS, strains, edges);
        }
        memset(values, 0, info->particles * sizeof *values);
        spread_strains(ends, strains, edges, values);
        tc_error_relay(error, world, status);
    } else {
        status = tc_error_no_memory(error);
    }
    free(ends);
    free(strains);
    return status;
}

static tricot_status take_cloth(Snapshot *snapshot, tricot_world *world, tricot_cloth cloth,
                                tricot_trace_field field, size_t *first, tricot_error *error) {
    tricot_cloth_info info = {0};
    tricot_status status = tricot_cloth_get_info(world, cloth, &info, sizeof info);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    double *values = snapshot->values[field] + *first;
    size_t count = (field == TRICOT_TRACE_STRAINS ? 1 : 3) * (size_t)info.particles;
    *first += count;
    if (field == TRICOT_TRACE_STRAINS) {
        return take_strains(world, cloth, &info, values, error);
    }
    tricot_field source =
        field == TRICOT_TRACE_POSITIONS ? TRICOT_FIELD_POSITIONS : TRICOT_FIELD_VELOCITIES;
    return tc_error_relay(error, world, tricot_cloth_read_f64(world, cloth, source, values, count));
}

static tricot_status take_poses(double *poses, tricot_world *world, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_collider_count(world); i++) {
        tricot_collider_options shape = {0};
        status =
            tricot_collider_get(world, tricot_world_collider_at(world, i), &shape, sizeof shape);
        double *pose = poses + TRACE_POSE_VALUES * (size_t)i;
        memcpy(pose, shape.position, sizeof shape.position);
        memcpy(pose + 3, shape.rotation, sizeof shape.rotation);
    }
    return tc_error_relay(error, world, status);
}

tricot_status tc_snapshot_take(Snapshot *snapshot, tricot_world *world, tricot_trace_field field,
                               tricot_error *error) {
    tricot_progress progress = {0};
    tricot_status status = tricot_world_get_progress(world, &progress, sizeof progress);
    size_t pose_values = TRACE_POSE_VALUES * (size_t)tricot_world_collider_count(world);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    if (progress.particles != snapshot->particles ||
        pose_values != snapshot->counts[TRICOT_TRACE_COLLIDER_POSES]) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "the number of particles or colliders cannot change within a trace");
    }
    if (field == TRICOT_TRACE_COLLIDER_POSES) {
        return take_poses(snapshot->values[field], world, error);
    }
    size_t first = 0;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        status = take_cloth(snapshot, world, tricot_world_cloth_at(world, i), field, &first, error);
    }
    return status;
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
