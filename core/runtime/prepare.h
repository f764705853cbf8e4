/* Bringing the device up to date with a world's edits. */
#ifndef TRICOT_CORE_RUNTIME_PREPARE_H
#define TRICOT_CORE_RUNTIME_PREPARE_H

#include "core/world/state.h"

/* Checks the world as tc_enter does, then applies each pending edit that is not streamed. */
tricot_status tc_prepare(tricot_world *world);
/* The same before a step, so it also chooses automatic substeps. */
tricot_status tc_prepare_step(tricot_world *world);
/* tc_prepare_step if `before_step`; otherwise it leaves the substeps as they are. */
tricot_status tc_prepare_as(tricot_world *world, bool before_step);
/* tc_prepare_step, which also fails while a step is open. */
tricot_status tc_ready(tricot_world *world);
/* tc_ready, which also fails unless the world's method is the real-time solver. */
tricot_status tc_ready_to_solve(tricot_world *world);

/* Prepares the world and copies a cloth's state from the device. The caller frees it. */
tricot_status tc_read_state(tricot_world *world, const Cloth *cloth, ClothState *state);

typedef void (*Measure)(const Cloth *cloth, const ClothState *state, void *result);
/* Reads each cloth's state in turn. */
tricot_status tc_measure_cloths(tricot_world *world, Measure measure, void *result);

#endif
