/* The host's work before and after a step. */
#ifndef TRICOT_CORE_RUNTIME_STEP_H
#define TRICOT_CORE_RUNTIME_STEP_H

#include "core/world/world.h"

/* Uploads what the next step reads. Pins and colliders are due at their targets in so many
 * steps, from 1, and travel there evenly. */
tricot_status tc_stream_step(tricot_world *world, double steps_to_go);
/* Moves the host's clock, pins and colliders past that step. */
void tc_finish_step(tricot_world *world, double steps_to_go);

/* Before the steps of one call. */
static inline tricot_status capture_steps(tricot_world *world, uint32_t count, double lag) {
    const StepsRecord steps = {count, world->particles, steps_per_second(world), lag,
                               world->clock.dropped};
    return tc_capture_steps(world->capture, steps);
}

/* All but the last dispatches, which refresh the vertices. */
static inline uint32_t step_dispatches(const tricot_world *world) {
    return step_length(&world->storage.program);
}

#endif
