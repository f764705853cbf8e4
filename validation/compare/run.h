/* One scene's world on one backend.
 *
 * All the runs of a comparison share one Failure, which keeps the first error. Later calls are
 * harmless but give nothing of meaning, so callers look at it only where they loop or finish. */
#ifndef TRICOT_VALIDATION_COMPARE_RUN_H
#define TRICOT_VALIDATION_COMPARE_RUN_H

#include <stdbool.h>
#include <tricot/inspect.h>
#include <tricot/io.h>

typedef struct Failure {
    tricot_status status;
    tricot_error error;
} Failure;

typedef struct Run {
    const tricot_scene *scene;
    tricot_world *world;
    tricot_device_info device;
    Failure *failure;
} Run;

/* The state after `step` steps. Zero it before its first use, and free `state`. */
typedef struct Checkpoint {
    uint64_t step;
    size_t bytes;
    void *state;
} Checkpoint;

/* Records that memory ran out unless `enough`, which it returns. */
bool tc_failure_memory(Failure *failure, bool enough);

/* Zeroed memory, or NULL and a recorded failure. */
void *tc_failure_allocate(Failure *failure, size_t count, size_t size);

/* False if this or anything earlier failed. tricot_world_destroy(run->world) ends the run. */
bool tc_run_open(Run *run, const tricot_scene *scene, const tricot_world_options *options,
                 Failure *failure);

/* Records the status of a call on the run's world. False if it or anything earlier failed. */
bool tc_run_check(const Run *run, tricot_status status);

void tc_run_step(const Run *run, uint64_t count);
void tc_run_save(const Run *run, Checkpoint *checkpoint);
void tc_run_restore(const Run *run, const Checkpoint *checkpoint);

/* Applies the keyframes and opens the next step for inspection. */
void tc_run_begin_step(const Run *run);

uint64_t tc_run_hash(const Run *run);
bool tc_run_is_finite(const Run *run);
tricot_progress tc_run_progress(const Run *run);
tricot_cloth_info tc_run_cloth(const Run *run, uint32_t index);
tricot_collider_options tc_run_collider(const Run *run, uint32_t index);
double tc_run_substep_seconds(const Run *run);
tricot_buffer_info tc_run_buffer(const Run *run, uint32_t buffer);
uint32_t tc_run_dispatch_count(const Run *run);
tricot_dispatch_info tc_run_dispatch(const Run *run, uint32_t dispatch);

/* Reads three values a particle, cloth after cloth. */
void tc_run_read(const Run *run, tricot_field field, double *values);

/* Whether a dispatch pushes particles out of colliders or out of each other. */
bool tc_dispatch_solves_contact(const tricot_dispatch_info *dispatch);

#endif
