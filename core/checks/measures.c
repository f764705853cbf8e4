/* The device's counters, and the checks of strain, creases and finiteness. */
#include "core/api/arguments.h"
#include "core/api/fields.h"
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/tears.h"

/* A rest angle that has moved this far from the built one is a crease. */
#define CREASE_ANGLE 0.01

tricot_status tricot_world_get_diagnostics(tricot_world *world, tricot_diagnostics *diagnostics,
                                           size_t size) {
    tricot_status status = tc_prepare(world);
    if (status != TRICOT_OK) {
        return status;
    }
    uint64_t counters[COUNTER_FIELDS];
    Stream stream = tc_reader(world, 0, BUFFER_counters, 0, COUNTER_FIELDS, &status);
    for (size_t i = 0; i < COUNTER_FIELDS; i++) {
        counters[i] = (uint64_t)tc_get(&stream);
    }
    Stream tears = tc_reader(world, 0, BUFFER_tear_counts, TEARS_TOTAL, 1, &status);
    const uint64_t torn = (uint64_t)tc_get(&tears);
    const double particles = world->layout.sleep ? world->layout.particles : 0;
    const tricot_diagnostics own = {
        .resting_fraction =
            particles > 0 ? fmin((double)counters[COUNTER_RESTING] / particles, 1) : 0,
        .worst_motion = (double)counters[COUNTER_WORST_MOTION] / MOTION_UNIT,
        .fast_particle_steps = counters[COUNTER_FAST_STEPS] | counters[COUNTER_FAST_STEPS + 1]
                                                                  << 32,
        .dropped_neighbours = counters[COUNTER_DROPPED] | counters[COUNTER_DROPPED + 1] << 32,
        .torn_triangles = torn,
        .shortened_motions = counters[COUNTER_SHORTENED] | counters[COUNTER_SHORTENED + 1] << 32,
        .peak_cell_occupancy = counters[COUNTER_PEAK_OCCUPANCY]};
    return status == TRICOT_OK ? tc_give(&world->host, diagnostics, size, &own, sizeof own)
                               : status;
}

typedef void (*Measure)(const Cloth *cloth, const ClothState *state, void *result);

static tricot_status measure_cloths(tricot_world *world, Measure measure, void *result) {
    tricot_status status = tc_enter(world);
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        ClothState state;
        status = tc_read_state(world, world->cloths[i], &state);
        if (status == TRICOT_OK) {
            measure(world->cloths[i], &state, result);
        }
        tc_state_free(&world->host, &state);
    }
    return status;
}

/* Unlike fmax, it keeps a NaN. */
static double worse(double worst, double value) {
    return value > worst || isnan(value) ? value : worst;
}

typedef struct {
    tricot_strain_check check;
    double edges;
} StrainSum;

static void measure_strain(const Cloth *cloth, const ClothState *state, void *result) {
    StrainSum *sum = result;
    EdgeCursor cursor = {0};
    for (uint32_t i = 0; i < cloth->sets[KIND_STRETCH_LINKS].count; i++) {
        const Constraint edge = tc_next_edge(cloth, &cursor);
        const double strain = fabs(tc_edge_strain(cloth, state, &edge));
        sum->check.mean += strain;
        sum->check.max = worse(sum->check.max, strain);
        sum->edges += !tc_is_cut(cloth, state, KIND_STRETCH_LINKS, &edge);
    }
}

tricot_status tricot_world_check_strain(tricot_world *world, tricot_strain_check *check,
                                        size_t size) {
    StrainSum sum = {0};
    const tricot_status status = measure_cloths(world, measure_strain, &sum);
    sum.check.mean /= fmax(sum.edges, 1);
    return status == TRICOT_OK ? tc_give(&world->host, check, size, &sum.check, sizeof sum.check)
                               : status;
}

static double angle_apart(double a, double b) {
    const double apart = fabs(a - b);
    return apart > PI ? fabs(2 * PI - apart) : apart;
}

static void measure_creases(const Cloth *cloth, const ClothState *state, void *result) {
    tricot_crease_check *check = result;
    for (uint32_t hinge = 0; hinge < state->hinges; hinge++) {
        if (tc_is_cut(cloth, state, KIND_HINGES, &cloth->sets[KIND_HINGES].items[hinge])) {
            continue;
        }
        const double rest = state->rest_angles[hinge];
        const double crease = angle_apart(rest, tc_cloth_built_angle(cloth, hinge));
        const double deviation = angle_apart(rest, tc_live_angle(cloth, state, hinge));
        check->hinges++;
        check->creased_hinges += crease > CREASE_ANGLE;
        check->max_crease = worse(check->max_crease, crease);
        check->mean_deviation += deviation;
        check->max_deviation = worse(check->max_deviation, deviation);
    }
}

tricot_status tricot_world_check_creases(tricot_world *world, tricot_crease_check *check,
                                         size_t size) {
    tricot_crease_check own = {0};
    const tricot_status status = measure_cloths(world, measure_creases, &own);
    own.mean_deviation /= fmax((double)own.hinges, 1);
    return status == TRICOT_OK ? tc_give(&world->host, check, size, &own, sizeof own) : status;
}

static bool is_finite(Vector vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static void measure_finite(const Cloth *cloth, const ClothState *state, void *result) {
    tricot_finite_check *check = result;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        const uint32_t slot = cloth->slot_of[vertex];
        const bool bad =
            !is_finite(state->positions[slot]) || !is_finite(state->displacements[slot]);
        if (bad && check->bad_particles++ == 0) {
            check->cloth = cloth->id;
            check->particle = vertex;
        }
    }
}

tricot_status tricot_world_check_finite(tricot_world *world, tricot_finite_check *check,
                                        size_t size) {
    tricot_finite_check own = {0};
    const tricot_status status = measure_cloths(world, measure_finite, &own);
    return status == TRICOT_OK ? tc_give(&world->host, check, size, &own, sizeof own) : status;
}
