/* Reads, writes and compares samples. */
#include "validation/accuracy/sample.h"

#include "support/error.h"

#include <math.h>
#include <stdlib.h>

static tricot_cloth_info cloth_info(tricot_world *world, uint32_t index) {
    tricot_cloth_info info = {0};
    tricot_cloth_get_info(world, tricot_world_cloth_at(world, index), &info, sizeof info);
    return info;
}

static bool allocate(Sample *sample, tricot_world *world) {
    sample->spacing = INFINITY;
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        const tricot_cloth_info info = cloth_info(world, i);
        sample->particles += info.particles;
        sample->edges += info.edges;
        sample->spacing = fmin(sample->spacing, info.spacing);
    }
    sample->positions = calloc(6 * sample->particles + sample->edges + 1, sizeof(double));
    if (sample->positions) {
        sample->velocities = sample->positions + 3 * sample->particles;
        sample->strains = sample->velocities + 3 * sample->particles;
    }
    return sample->positions != NULL;
}

void tc_sample_free(Sample *sample) {
    free(sample->positions);
    *sample = (Sample){0};
}

static size_t values_in(tricot_world *world, uint32_t index, tricot_field field) {
    const tricot_cloth_info info = cloth_info(world, index);
    return field == TRICOT_FIELD_STRAINS ? info.edges : 3 * (size_t)info.particles;
}

static tricot_status read_field(tricot_world *world, tricot_field field, double *values) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        const size_t count = values_in(world, i, field);
        status =
            tricot_cloth_read_f64(world, tricot_world_cloth_at(world, i), field, values, count);
        values += count;
    }
    return status;
}

static tricot_status write_field(tricot_world *world, tricot_field field, const double *values) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        const size_t count = values_in(world, i, field);
        status =
            tricot_cloth_write_f64(world, tricot_world_cloth_at(world, i), field, values, count);
        values += count;
    }
    return status;
}

tricot_status tc_sample_read(Sample *sample, tricot_world *world, tricot_error *error) {
    if (!sample->positions && !allocate(sample, world)) {
        return tc_error_no_memory(error);
    }
    tricot_status status = read_field(world, TRICOT_FIELD_POSITIONS, sample->positions);
    if (status == TRICOT_OK) {
        status = read_field(world, TRICOT_FIELD_VELOCITIES, sample->velocities);
    }
    status =
        status == TRICOT_OK ? read_field(world, TRICOT_FIELD_STRAINS, sample->strains) : status;
    return tc_error_relay(error, world, status);
}

tricot_status tc_sample_write(const Sample *sample, tricot_world *world, tricot_error *error) {
    tricot_status status = write_field(world, TRICOT_FIELD_POSITIONS, sample->positions);
    if (status == TRICOT_OK) {
        status = write_field(world, TRICOT_FIELD_VELOCITIES, sample->velocities);
    }
    return tc_error_relay(error, world, status);
}

void tc_norms_merge(Norms *sum, Norms part) {
    sum->sum_of_squares += part.sum_of_squares;
    sum->max = isnan(part.max) || part.max > sum->max ? part.max : sum->max;
    sum->count += part.count;
}

double tc_norms_rms(Norms norms) {
    return norms.count > 0 ? sqrt(norms.sum_of_squares / norms.count) : 0;
}

/* Of the distances between `count` pairs of points with `width` coordinates. With a `b_stride` of
 * 0, `b` is one point. */
static Norms distances(const double *a, const double *b, size_t b_stride, size_t width,
                       size_t count) {
    Norms norms = {0};
    for (size_t i = 0; i < count; i++) {
        double squared = 0;
        for (size_t k = 0; k < width; k++) {
            const double offset = a[i * width + k] - b[i * b_stride + k];
            squared += offset * offset;
        }
        tc_norms_merge(&norms, (Norms){squared, sqrt(squared), 1});
    }
    return norms;
}

Norms tc_sample_difference(const Sample *a, const Sample *b, Quantity quantity) {
    return quantity == QUANTITY_POSITION ? distances(a->positions, b->positions, 3, 3, a->particles)
                                         : distances(a->strains, b->strains, 1, 1, a->edges);
}

Norms tc_sample_reach(const Sample *sample, const double point[3]) {
    return distances(sample->positions, point, 0, 3, sample->particles);
}

Norms tc_sample_strain(const Sample *sample) {
    return distances(sample->strains, &(const double){0}, 0, 1, sample->edges);
}
