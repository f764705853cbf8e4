/* Jacobi relaxation with mass splitting (Tonge, Benevolenski and Voroshilov 2012), for every type
 * of constraint. Each lists its corrections instead of applying them, and `jacobi_average` then
 * gives each particle the mean of its own. docs/physics.md has the equations. */
#include "core/constraints/solve.h"

static bool is_chosen(const Cloth *cloth) {
    return settings_of(cloth)->relaxation == TRICOT_RELAXATION_JACOBI && cloth->corners > 0;
}

static tricot_status build(Cloth *cloth) {
    cloth->sizes[POOL_corrections] = uses(cloth, FEATURE_jacobi) ? cloth->corners : 0;
    return TRICOT_OK;
}

/* Tallies each constraint's corners by particle, or else lists their corrections. */
static void sort_corners(const tricot_world *world, const Cloth *cloth, Buckets *incident,
                         bool lists) {
    uint32_t correction = cloth->ranges[POOL_corrections].first;
    for (ConstraintId i = 0; i < CONSTRAINT_COUNT; i++) {
        const ConstraintId id = world->types[i]->id;
        for (ConstraintCursor at = {0};
             relaxed_count(cloth, world->types[i]) > 0 && tc_next_constraint(cloth, id, &at);) {
            for (uint32_t corner = 0; corner < tc_constraints[id].corners; corner++) {
                if (lists) {
                    buckets_drop(incident, at.constraint.at[corner], correction++);
                } else {
                    buckets_tally(incident, at.constraint.at[corner]);
                }
            }
        }
    }
}

static void fill(const Cloth *cloth, Writer *out) {
    Buckets incident;
    if (buckets_open(out->storage->host, &incident, cloth_slots(cloth), cloth->corners) !=
        TRICOT_OK) {
        out->status = TRICOT_ERROR_MEMORY;
        return;
    }
    sort_corners(cloth->world, cloth, &incident, false);
    buckets_seal(&incident);
    sort_corners(cloth->world, cloth, &incident, true);
    const uint32_t first = cloth->ranges[POOL_corrections].first;
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
        tc_put(out, BUFFER_split_inverse_mass,
               split_inverse_mass(cloth, slot, bucket_length(&incident, slot)));
        tc_put(out, BUFFER_incident_start, first + incident.start[slot]);
        tc_put(out, BUFFER_incident_end, first + incident.start[slot + 1]);
    }
    for (uint32_t entry = 0; entry < cloth->corners; entry++) {
        tc_put(out, BUFFER_incident, incident.values[entry]);
    }
    buckets_close(out->storage->host, &incident);
}

const Feature tc_jacobi_feature = {
    .id = FEATURE_jacobi,
    .inputs = INPUT_MATERIAL | INPUT_MASSES,
    .uses = is_chosen,
    .build = build,
    .fill = fill,
};
