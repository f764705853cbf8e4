/* Running dispatches, for the calls that step and those that read vertices. */
#ifndef TRICOT_CORE_API_STEPPING_H
#define TRICOT_CORE_API_STEPPING_H

#include "core/world.h"

/* Prepares a world that has no step open. */
tricot_status tc_ready(tricot_world *world);

/* All but the last dispatch, which refreshes the vertices. */
static inline uint32_t step_dispatches(const Program *program) {
    return program->dispatch_count > 0 ? program->dispatch_count - 1 : 0;
}

tricot_status tc_run(tricot_world *world, uint32_t first, uint32_t count, double *seconds);

/* Makes the vertex buffer show the state as it is, not between steps. */
tricot_status tc_show_state(tricot_world *world);

#endif
