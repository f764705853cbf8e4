/* The forces of a run's last step. */
#ifndef TRICOT_CLI_RUN_FORCES_H
#define TRICOT_CLI_RUN_FORCES_H

#include "support/snapshot.h"

#include <jansson.h>
#include <stdbool.h>
#include <tricot/implicit.h>

typedef struct RunForces {
    bool known; /* not if the run took no step, or did not reach its last */
    tricot_collider_force *colliders;
    tricot_pin_force *pins; /* of each cloth */
} RunForces;

/* Reads the forces of the step that the world has just taken. If it did not measure them, it takes
 * that step again from `before`, so that the run itself has paid nothing. The caller frees the
 * arrays, whatever the status. */
tricot_status read_run_forces(const tricot_scene *scene, tricot_world *world, uint64_t step,
                              const Snapshot *before, RunForces *forces, tricot_error *error);

/* The same from the implicit reference's latest call. */
tricot_status read_reference_forces(tricot_world *world, const tricot_implicit *solver,
                                    RunForces *forces, tricot_error *error);

/* NULL gives null. */
json_t *force_json(const double *force);
/* Each collider's name, force and torque; and each cloth's name and pin force. NULL if memory ran
 * out. */
json_t *collider_forces_json(const tricot_scene *scene, tricot_world *world,
                             const RunForces *forces);
json_t *pin_forces_json(const tricot_scene *scene, tricot_world *world, const RunForces *forces);

void print_forces(tricot_world *world, const RunForces *forces);

#endif
