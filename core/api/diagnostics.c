/* The device's counters, and the check of finiteness. */
#include "core/base/arguments.h"
#include "core/features/convergence/convergence.h"
#include "core/features/particle_contact/constants.h"
#include "core/runtime/prepare.h"

static uint64_t long_count(const double *words) {
    return (uint64_t)words[0] | (uint64_t)words[1] << 32;
}

tricot_status tricot_world_get_diagnostics(tricot_world *world, tricot_diagnostics *diagnostics,
                                           size_t size) {
    double counters[COUNTER_FIELDS];
    double torn = 0;
    TRY(tc_prepare(world));
    TRY(tc_watch_convergence(world));
    TRY(tc_read_values(&world->storage, BUFFER_counters, 0, COUNTER_FIELDS, 1, counters));
    TRY(tc_read_values(&world->storage, BUFFER_tear_counts, TEARS_TOTAL, 1, 1, &torn));
    const bool sleeps = is_active(world, FEATURE_sleep);
    const tricot_diagnostics own = {
        .resting_fraction = sleeps ? fmin(counters[COUNTER_RESTING] / world->particles, 1) : 0,
        .worst_motion = counters[COUNTER_WORST_MOTION] / MOTION_UNIT,
        .fast_particle_steps = long_count(counters + COUNTER_FAST_STEPS),
        .dropped_neighbours = long_count(counters + COUNTER_DROPPED),
        .torn_triangles = (uint64_t)torn,
        .shortened_motions = long_count(counters + COUNTER_CLAMPED),
        .held_triangles = long_count(counters + COUNTER_HELD),
        .tangled_particles =
            is_active(world, FEATURE_triangle_contact) ? long_count(counters + COUNTER_TANGLED) : 0,
        .peak_cell_occupancy = (uint64_t)counters[COUNTER_PEAK_OCCUPANCY]};
    return tc_give(&world->host, diagnostics, size, &own, sizeof own);
}

static bool is_finite(Vector vector) {
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

static void measure_finite(const Cloth *cloth, const ClothState *state, void *result) {
    tricot_finite_check *check = result;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        const uint32_t slot = cloth->slot_of[vertex];
        const bool bad =
            !is_finite(positions_in(state)[slot]) || !is_finite(displacements_in(state)[slot]);
        if (bad && check->bad_particles++ == 0) {
            check->cloth = cloth->id;
            check->particle = vertex;
        }
    }
}

tricot_status tricot_world_check_finite(tricot_world *world, tricot_finite_check *check,
                                        size_t size) {
    tricot_finite_check own = {0};
    TRY(tc_measure_cloths(world, measure_finite, &own));
    return tc_give(&world->host, check, size, &own, sizeof own);
}
