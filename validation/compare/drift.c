/* The error after whole steps, and whether chaos explains it. */
#include "validation/compare/drift.h"

#include "support/json_values.h"
#include "validation/compare/tolerance.h"

#include <stdlib.h>
#include <string.h>

/* After a failure the run may have other cloths than the arrays are for. */
static bool read_kinematics(const Run *run, const Kinematics *kinematics) {
    if (run->failure->status == TRICOT_OK) {
        tc_run_read(run, TRICOT_FIELD_POSITIONS, kinematics->positions);
        tc_run_read(run, TRICOT_FIELD_VELOCITIES, kinematics->velocities);
    }
    return run->failure->status == TRICOT_OK;
}

static void renew(Comparison *comparison, double **values, size_t each) {
    free(*values);
    *values =
        tc_failure_allocate(&comparison->failure, comparison->particles, each * sizeof **values);
}

void tc_drift_read_reference(Comparison *comparison) {
    const size_t particles = tc_run_progress(&comparison->reference).particles;
    if (particles != comparison->particles) {
        comparison->particles = particles;
        renew(comparison, &comparison->expected.positions, 3);
        renew(comparison, &comparison->expected.velocities, 3);
        renew(comparison, &comparison->actual.positions, 3);
        renew(comparison, &comparison->actual.velocities, 3);
        for (uint32_t i = 0; i < comparison->candidate_count; i++) {
            renew(comparison, &comparison->candidates[i].particle_errors, 1);
        }
    }
    read_kinematics(&comparison->reference, &comparison->expected);
}

void tc_drift_nudge(const Run *run) {
    uint32_t random = 0x9e3779b9u;
    for (uint32_t id = 0; id < tricot_inspect_buffer_count(); id++) {
        tricot_buffer_info info = tc_run_buffer(run, id);
        size_t count = info.elements * info.components;
        if (info.role != TRICOT_BUFFER_STATE || count == 0) {
            continue;
        }
        double *values = tc_failure_allocate(run->failure, count, sizeof *values);
        if (values && tc_run_check(run, tricot_inspect_read(run->world, id, values, count))) {
            tc_nudge_values(&info, values, values, 1, &random);
            tc_run_check(run, tricot_inspect_write(run->world, id, values, count));
        }
        free(values);
    }
}

static double distance(const double *a, const double *b) {
    double length = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
    return isfinite(length) ? length : INFINITY;
}

static void add_point(Comparison *comparison, json_t *curve, uint64_t step, double metres) {
    json_t *point = json_pack("[Io]", (json_int_t)step, json_finite(metres));
    tc_failure_memory(&comparison->failure, json_array_append_new(curve, point) == 0);
}

void tc_drift_measure(Comparison *comparison, Candidate *candidate, uint64_t step) {
    const Kinematics *expected = &comparison->expected;
    const Kinematics *actual = &comparison->actual;
    if (!read_kinematics(&candidate->run, actual)) {
        return;
    }
    double seconds = tc_run_substep_seconds(&candidate->run);
    double worst = 0;
    for (size_t i = 0; i < comparison->particles; i++) {
        /* The velocity counts too, as distance in a substep, since a small error shows there well
         * before it changes a position. */
        double error =
            fmax(distance(expected->positions + 3 * i, actual->positions + 3 * i),
                 distance(expected->velocities + 3 * i, actual->velocities + 3 * i) * seconds);
        candidate->particle_errors[i] = fmax(candidate->particle_errors[i], error);
        worst = fmax(worst, error);
    }
    candidate->max_error = fmax(candidate->max_error, worst);
    add_point(comparison, candidate->curve, step, worst);
}

/* In a free run, entry `index` of every curve is step index + 1. */
static double error_at(const Candidate *candidate, size_t index) {
    const json_t *error = json_array_get(json_array_get(candidate->curve, index), 1);
    return json_is_null(error) ? INFINITY : json_number_value(error);
}

static double control_error_at(const Comparison *comparison, size_t index) {
    double error = 0;
    for (uint32_t i = 0; i < comparison->candidate_count; i++) {
        const Candidate *candidate = &comparison->candidates[i];
        if (is_control(candidate) && isfinite(error_at(candidate, index))) {
            error = fmax(error, error_at(candidate, index));
        }
    }
    return error;
}

void tc_drift_judge(Comparison *comparison, Candidate *candidate) {
    double envelope = comparison->particles > 0
                          ? tc_float_ulp(tc_run_cloth(&comparison->reference, 0).spacing)
                          : 0;
    for (size_t i = 0; i < json_array_size(candidate->curve); i++) {
        envelope = fmax(envelope, fmax(control_error_at(comparison, 2 * i),
                                       control_error_at(comparison, 2 * i + 1)));
        add_point(comparison, candidate->allowed, i + 1, DRIFT_FACTOR * envelope);
        double error = error_at(candidate, i);
        if (error == candidate->max_error) {
            candidate->drift_tolerance = DRIFT_FACTOR * envelope;
        }
        if (error > DRIFT_FACTOR * envelope && candidate->difference.kind == DIFFERENCE_NONE) {
            candidate->difference = (Difference){.kind = DIFFERENCE_DRIFT, .step = i + 1};
        }
    }
}
