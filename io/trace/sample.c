/* Reads a world's fields in the form that a trace records. It needs no HDF5. */
#include "support/error.h"
#include "support/trace_fields.h"

#include <stdbool.h>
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
        spread_strains(ends, strains, edges, values);
        tc_error_relay(error, world, status);
    } else {
        status = tc_error_no_memory(error);
    }
    free(ends);
    free(strains);
    return status;
}

/* Gives each particle the mean stress of its triangles, which a torn one's equal corners leave out.
 */
static void spread_stresses(const uint32_t *corners, const double *stresses, size_t triangles,
                            uint32_t *counts, double *values) {
    for (size_t i = 0; i < 3 * triangles; i++) {
        const size_t first = i - i % 3;
        counts[corners[i]] += corners[first] != corners[first + 1];
        for (size_t k = 0; corners[first] != corners[first + 1] && k < 3; k++) {
            double *mean = &values[3 * (size_t)corners[i] + k];
            *mean += (stresses[first + k] - *mean) / counts[corners[i]];
        }
    }
}

static tricot_status take_stresses(tricot_world *world, tricot_cloth cloth,
                                   const tricot_cloth_info *info, double *values,
                                   tricot_error *error) {
    tricot_material material = {0};
    tricot_status status = tricot_cloth_get_material(world, cloth, &material, sizeof material);
    if (status != TRICOT_OK || material.in_plane != TRICOT_IN_PLANE_MEMBRANE) {
        return tc_error_relay(error, world, status);
    }
    const size_t count = 3 * (size_t)info->triangles;
    uint32_t *corners = calloc(count, sizeof *corners);
    uint32_t *counts = calloc(info->particles, sizeof *counts);
    double *stresses = calloc(count, sizeof *stresses);
    if (corners && counts && stresses) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, corners, count);
        if (status == TRICOT_OK) {
            status = tricot_cloth_read_f64(world, cloth, TRICOT_FIELD_STRESSES, stresses, count);
        }
        spread_stresses(corners, stresses, info->triangles, counts, values);
        tc_error_relay(error, world, status);
    } else {
        status = tc_error_no_memory(error);
    }
    free(corners);
    free(counts);
    free(stresses);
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
    size_t count = field_values((FrameSizes){.particles = info.particles, .cloths = 1}, field);
    *first += count;
    if (field == TRICOT_TRACE_STRAINS || field == TRICOT_TRACE_STRESSES) {
        return (field == TRICOT_TRACE_STRAINS ? take_strains : take_stresses)(world, cloth, &info,
                                                                              values, error);
    }
    if (field == TRICOT_TRACE_PIN_FORCES) {
        tricot_pin_force pins = {0};
        status = tricot_cloth_get_pin_force(world, cloth, &pins, sizeof pins);
        memcpy(values, pins.force, sizeof pins.force);
        return tc_error_relay(error, world, status);
    }
    static const tricot_field sources[TRACE_FIELDS] = {
        [TRICOT_TRACE_POSITIONS] = TRICOT_FIELD_POSITIONS,
        [TRICOT_TRACE_VELOCITIES] = TRICOT_FIELD_VELOCITIES,
        [TRICOT_TRACE_CONTACT_FORCES] = TRICOT_FIELD_CONTACT_FORCES};
    return tc_error_relay(error, world,
                          tricot_cloth_read_f64(world, cloth, sources[field], values, count));
}

static tricot_status take_collider(double *values, tricot_world *world, tricot_collider collider,
                                   tricot_trace_field field) {
    tricot_status status = TRICOT_OK;
    if (field == TRICOT_TRACE_COLLIDER_POSES) {
        tricot_collider_options shape = {0};
        status = tricot_collider_get(world, collider, &shape, sizeof shape);
        memcpy(values, shape.position, sizeof shape.position);
        memcpy(values + 3, shape.rotation, sizeof shape.rotation);
    } else {
        tricot_collider_force felt = {0};
        status = tricot_collider_get_force(world, collider, &felt, sizeof felt);
        memcpy(values, felt.force, sizeof felt.force);
        memcpy(values + 3, felt.torque, sizeof felt.torque);
    }
    return status;
}

static tricot_status take_field(tricot_world *world, tricot_trace_field field, double *values,
                                tricot_error *error) {
    const uint32_t colliders =
        field_rows((FrameSizes){.colliders = tricot_world_collider_count(world)}, field);
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < colliders; i++) {
        status = tc_error_relay(error, world,
                                take_collider(values + (size_t)i * field_columns(field), world,
                                              tricot_world_collider_at(world, i), field));
    }
    size_t first = 0;
    for (uint32_t i = 0;
         status == TRICOT_OK && colliders == 0 && i < tricot_world_cloth_count(world); i++) {
        status = take_cloth(values, world, tricot_world_cloth_at(world, i), field, &first, error);
    }
    return status;
}

tricot_status tricot_trace_sample_field(tricot_world *world, tricot_trace_field field,
                                        double *values, size_t count, tricot_error *error) {
    if (!world || (!values && count > 0)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "world and values must not be NULL");
    }
    if ((unsigned)field >= TRACE_FIELDS) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "field is %d, which is no tricot_trace_field", (int)field);
    }
    tricot_progress progress = {0};
    const tricot_status status = tricot_world_get_progress(world, &progress, sizeof progress);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, world, status);
    }
    const size_t wanted = field_values(world_sizes(world, progress.particles), field);
    if (count != wanted) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "count is %zu, but the field has %zu values", count, wanted);
    }
    if (count == 0) {
        return TRICOT_OK;
    }
    memset(values, 0, count * sizeof *values);
    const bool unstepped = progress.steps == 0 && field_needs(field) != TRICOT_FORCES_NONE;
    return unstepped ? TRICOT_OK : take_field(world, field, values, error);
}
