/* Reads a measure for each particle, and keeps a scale that suits it. */
#include "cli/play/colouring.h"

#include "support/fields.h"

#include <stdlib.h>

const char *const measure_names[] = {"cloth", "strain", "speed", "stress", "difference", NULL};

/* Five stops of viridis. */
const Colour colour_ramp[] = {{{0.27f, 0.0f, 0.33f}},
                              {{0.23f, 0.32f, 0.55f}},
                              {{0.13f, 0.57f, 0.55f}},
                              {{0.37f, 0.79f, 0.38f}},
                              {{0.99f, 0.91f, 0.14f}}};

/* The scale ends no lower than `least`, so that rounding is not painted as a signal. */
static const struct {
    double least;
    double factor;
    const char *unit;
} SCALES[MEASURE_COUNT] = {[MEASURE_STRAIN] = {0.002, 100, "%"},
                           [MEASURE_SPEED] = {0.1, 1, " m/s"},
                           [MEASURE_STRESS] = {0.1, 1, " N/m"},
                           [MEASURE_DIFFERENCE] = {1e-9, 1, " m"}};

void choose_measure(Colouring *colouring, Session *session, Measure measure) {
    const bool measured = colouring->measure == MEASURE_STRESS;
    if (!measured) {
        colouring->scenes_own = tricot_world_measured_forces(shown_world(session));
    }
    for (uint32_t side = 0; side < session->sides && measured != (measure == MEASURE_STRESS);
         side++) {
        tricot_world *world = session->runs[side].world;
        accepted(session, world,
                 tricot_world_measure_forces(world, measured ? colouring->scenes_own
                                                             : TRICOT_FORCES_FIELDS));
    }
    colouring->measure = measure;
    colouring->top = 0;
}

/* The greatest magnitude among a particle's edges. */
static tricot_status read_strains(tricot_world *world, Body *body, tricot_error *error) {
    const size_t edges = tc_cloth_info(world, body->cloth).edges;
    double *strains = NULL;
    uint32_t *ends = NULL;
    tricot_status status =
        tc_read_field(world, body->cloth, TRICOT_FIELD_STRAINS, edges, &strains, error);
    if (status == TRICOT_OK) {
        status =
            tc_read_indices(world, body->cloth, TRICOT_TOPOLOGY_EDGES, 2 * edges, &ends, error);
    }
    for (size_t i = 0; status == TRICOT_OK && i < 2 * edges; i++) {
        body->values[ends[i]] = fmax(body->values[ends[i]], fabs(strains[i / 2]));
    }
    free(strains);
    free(ends);
    return status;
}

static tricot_status read_speeds(tricot_world *world, Body *body, tricot_error *error) {
    double *velocities = NULL;
    const tricot_status status = tc_read_field(world, body->cloth, TRICOT_FIELD_VELOCITIES,
                                               3 * (size_t)body->vertex_count, &velocities, error);
    for (size_t i = 0; status == TRICOT_OK && i < body->vertex_count; i++) {
        body->values[i] = length_of(point_from(velocities + 3 * i));
    }
    free(velocities);
    return status;
}

/* The greatest principal tension among a particle's triangles. */
static tricot_status read_stresses(tricot_world *world, Body *body, tricot_error *error) {
    const size_t corners = 3 * (size_t)body->triangle_count;
    double *stresses = NULL;
    const tricot_status status =
        tc_read_field(world, body->cloth, TRICOT_FIELD_STRESSES, corners, &stresses, error);
    for (size_t i = 0; status == TRICOT_OK && i < corners; i++) {
        const double *own = stresses + i - i % 3;
        const double tension = (own[0] + own[1]) / 2 + hypot((own[0] - own[1]) / 2, own[2]);
        body->values[body->triangles[i]] = fmax(body->values[body->triangles[i]], tension);
    }
    free(stresses);
    return status;
}

static const char *lack_of(Measure measure, const Session *session, const Body *body) {
    tricot_world *world = shown_world(session);
    tricot_material material = {0};
    tricot_cloth_get_material(world, body->cloth, &material, sizeof material);
    if (measure == MEASURE_STRESS && material.in_plane != TRICOT_IN_PLANE_MEMBRANE) {
        return "Cloth of links has no stress, and is grey. Choose a preset.";
    }
    if (measure == MEASURE_STRESS && !has_forces(session)) {
        return "The next step measures the stress.";
    }
    return measure == MEASURE_DIFFERENCE && session->sides == 1 ? "Choose a backend to run against."
                                                                : NULL;
}

static tricot_status measure_body(Measure measure, const Session *session, Body *body,
                                  tricot_error *error) {
    if (measure == MEASURE_DIFFERENCE) {
        return read_gaps(session, body->cloth, &body->values, error);
    }
    body->values = calloc(body->vertex_count, sizeof *body->values);
    if (!body->values) {
        return tc_error_no_memory(error);
    }
    return (measure == MEASURE_STRAIN  ? read_strains
            : measure == MEASURE_SPEED ? read_speeds
                                       : read_stresses)(shown_world(session), body, error);
}

/* The next of 1, 2 and 5 times a power of ten. */
static double rounded_up(double value) {
    const double power = pow(10, floor(log10(value)));
    return power * (value <= power ? 1 : value <= 2 * power ? 2 : value <= 5 * power ? 5 : 10);
}

/* A few particles beside a pin do not set the scale, and it changes only when it must. */
static void fit_scale(Colouring *colouring, const Bodies *bodies) {
    double greatest = 0;
    double sum = 0;
    double count = 0;
    for (const Body *body = bodies->items; body < bodies->items + bodies->cloth_count; body++) {
        for (uint32_t i = 0; body->values && i < body->vertex_count; i++) {
            greatest = fmax(greatest, body->values[i]);
            sum += body->values[i];
            count++;
        }
    }
    const double typical = colouring->measure == MEASURE_DIFFERENCE ? greatest : 3 * sum / count;
    const double wanted = fmax(fmin(greatest, typical), SCALES[colouring->measure].least);
    if (wanted > colouring->top || wanted < colouring->top / 5) {
        colouring->top = rounded_up(wanted);
    }
}

tricot_status measure_bodies(Colouring *colouring, const Session *session, Bodies *bodies,
                             tricot_error *error) {
    colouring->lack = NULL;
    if (colouring->measure == MEASURE_NONE) {
        return TRICOT_OK;
    }
    for (Body *body = bodies->items; body < bodies->items + bodies->cloth_count; body++) {
        const char *lack = lack_of(colouring->measure, session, body);
        const tricot_status status =
            lack ? TRICOT_OK : measure_body(colouring->measure, session, body, error);
        if (status != TRICOT_OK) {
            return status;
        }
        colouring->lack = lack ? lack : colouring->lack;
    }
    fit_scale(colouring, bodies);
    return TRICOT_OK;
}

Colour colour_for(const Colouring *colouring, double value) {
    const double along = fmin(fmax(value / colouring->top, 0), 1) * (RAMP_STOPS - 1);
    const int below = (int)fmin(along, RAMP_STOPS - 2);
    Colour colour = colour_ramp[below];
    for (int i = 0; i < 3; i++) {
        colour.rgb[i] += (float)(along - below) * (colour_ramp[below + 1].rgb[i] - colour.rgb[i]);
    }
    return colour;
}

void describe_top(const Colouring *colouring, char *text, size_t size) {
    snprintf(text, size, "%.3g%s or more", colouring->top * SCALES[colouring->measure].factor,
             SCALES[colouring->measure].unit);
}
