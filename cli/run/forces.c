/* Reads and prints the forces of a run's last step, which it takes again if they were not measured.
 */
#include "cli/run/forces.h"

#include "support/error.h"
#include "support/json_values.h"

#include <inttypes.h>
#include <stdlib.h>

static tricot_status step_again(const tricot_scene *scene, tricot_world *world, uint64_t step,
                                const Snapshot *before, tricot_error *error) {
    tricot_status status =
        tricot_scene_restore(scene, world, step - 1, before->state, before->state_bytes, error);
    if (status == TRICOT_OK) {
        status = tricot_scene_apply(scene, world, error);
    }
    if (status == TRICOT_OK) {
        status =
            tc_error_relay(error, world, tricot_world_measure_forces(world, TRICOT_FORCES_TOTALS));
    }
    return status == TRICOT_OK ? tricot_scene_step(scene, world, 1, error) : status;
}

static bool allocate_forces(tricot_world *world, RunForces *forces) {
    *forces =
        (RunForces){true, calloc(tricot_world_collider_count(world) + 1, sizeof *forces->colliders),
                    calloc(tricot_world_cloth_count(world) + 1, sizeof *forces->pins)};
    return forces->colliders && forces->pins;
}

tricot_status read_run_forces(const tricot_scene *scene, tricot_world *world, uint64_t step,
                              const Snapshot *before, RunForces *forces, tricot_error *error) {
    const uint32_t colliders = tricot_world_collider_count(world);
    const uint32_t cloths = tricot_world_cloth_count(world);
    if (!allocate_forces(world, forces)) {
        return tc_error_no_memory(error);
    }
    tricot_status status =
        before->state ? step_again(scene, world, step, before, error) : TRICOT_OK;
    if (status != TRICOT_OK) {
        return status;
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < colliders; i++) {
        status = tricot_collider_get_force(world, tricot_world_collider_at(world, i),
                                           &forces->colliders[i], sizeof *forces->colliders);
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < cloths; i++) {
        status = tricot_cloth_get_pin_force(world, tricot_world_cloth_at(world, i),
                                            &forces->pins[i], sizeof *forces->pins);
    }
    return tc_error_relay(error, world, status);
}

static tricot_status sum_pin_forces(tricot_world *world, const tricot_implicit *solver,
                                    tricot_cloth cloth, double sum[3], tricot_error *error) {
    tricot_cloth_info info = {0};
    tricot_cloth_get_info(world, cloth, &info, sizeof info);
    const size_t count = 3 * (size_t)info.particles;
    double *values = calloc(count + 1, sizeof *values);
    const tricot_status status =
        values ? tricot_implicit_read_pin_forces(solver, cloth, values, count, error)
               : tc_error_no_memory(error);
    for (size_t i = 0; values && i < count; i++) {
        sum[i % 3] += values[i];
    }
    free(values);
    return status;
}

tricot_status read_reference_forces(tricot_world *world, const tricot_implicit *solver,
                                    RunForces *forces, tricot_error *error) {
    if (!allocate_forces(world, forces)) {
        return tc_error_no_memory(error);
    }
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_collider_count(world); i++) {
        status = tricot_implicit_get_collider_force(solver, tricot_world_collider_at(world, i),
                                                    &forces->colliders[i],
                                                    sizeof *forces->colliders, error);
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_cloth_count(world); i++) {
        status = sum_pin_forces(world, solver, tricot_world_cloth_at(world, i),
                                forces->pins[i].force, error);
    }
    return status;
}

json_t *force_json(const double *force) {
    return force ? json_pack("[ooo]", json_finite(force[0]), json_finite(force[1]),
                             json_finite(force[2]))
                 : json_null();
}

json_t *collider_forces_json(const tricot_scene *scene, tricot_world *world,
                             const RunForces *forces) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < tricot_world_collider_count(world); i++) {
        const tricot_collider_force *felt = forces->known ? &forces->colliders[i] : NULL;
        list = json_appended(list, json_pack("{so so so}", "name",
                                             json_text(tricot_scene_collider_name(scene, i)),
                                             "force", force_json(felt ? felt->force : NULL),
                                             "torque", force_json(felt ? felt->torque : NULL)));
    }
    return list;
}

json_t *pin_forces_json(const tricot_scene *scene, tricot_world *world, const RunForces *forces) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        list = json_appended(list, json_pack("{so so}", "name",
                                             json_text(tricot_scene_cloth_name(scene, i)),
                                             "pin_force", force_json(forces->pins[i].force)));
    }
    return list;
}

void print_forces(tricot_world *world, const RunForces *forces) {
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        const double *force = forces->pins[i].force;
        printf("force        %.4g, %.4g, %.4g N on the pins of cloth %" PRIu32 "\n", force[0],
               force[1], force[2], i);
    }
    for (uint32_t i = 0; i < tricot_world_collider_count(world); i++) {
        const tricot_collider_force *felt = &forces->colliders[i];
        printf("force        %.4g, %.4g, %.4g N and %.4g, %.4g, %.4g N m on collider %" PRIu32 "\n",
               felt->force[0], felt->force[1], felt->force[2], felt->torque[0], felt->torque[1],
               felt->torque[2], i);
    }
}
