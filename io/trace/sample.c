/* Reads a world's fields in the form that a trace records. It needs no HDF5. */
#include "support/error.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/trace.h>

/* Gives each particle the largest |strain| of its edges, or NaN if one of them has that. */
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

static tricot_status take_cloth(double *all, tricot_world *world, tricot_cloth cloth,
                                tricot_trace_field field, size_t *first, tricot_error *error) {
    tricot_cloth_info info = {0};
    tricot_status status = tricot_cloth_get_info(world, cloth, &info, sizeof info);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    double *values = all + *first;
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
        double *pose = poses + TRICOT_TRACE_POSE_VALUES * (size_t)i;
        memcpy(pose, shape.position, sizeof shape.position);
        memcpy(pose + 3, shape.rotation, sizeof shape.rotation);
    }
    return tc_error_relay(error, world, status);
}

static tricot_status check_count(tricot_world *world, tricot_trace_field field, size_t count,
                                 tricot_error *error) {
    tricot_progress progress = {0};
    const tricot_status status = tricot_world_get_progress(world, &progress, sizeof progress);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    const size_t values =
        field == TRICOT_TRACE_COLLIDER_POSES
            ? TRICOT_TRACE_POSE_VALUES * (size_t)tricot_world_collider_count(world)
            : (field == TRICOT_TRACE_STRAINS ? 1 : 3) * (size_t)progress.particles;
    if (count != values) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "count is %zu, but the field has %zu values", count, values);
    }
    return TRICOT_OK;
}

tricot_status tricot_trace_sample_field(tricot_world *world, tricot_trace_field field,
                                        double *values, size_t count, tricot_error *error) {
    if (!world || (!values && count > 0)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "world and values must not be NULL");
    }
    if ((unsigned)field > TRICOT_TRACE_COLLIDER_POSES) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "field is %d, which is no tricot_trace_field", (int)field);
    }
    tricot_status status = check_count(world, field, count, error);
    if (status != TRICOT_OK || count == 0) {
        return status;
    }
    if (field == TRICOT_TRACE_COLLIDER_POSES) {
        return take_poses(values, world, error);
    }
    size_t first = 0;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        status = take_cloth(values, world, tricot_world_cloth_at(world, i), field, &first, error);
    }
    return status;
}
