/* The forces of a run's last step. */
#ifndef TRICOT_CLI_RUN_FORCES_H
#define TRICOT_CLI_RUN_FORCES_H

#include "support/snapshot.h"

#include <stdbool.h>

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

#endif
