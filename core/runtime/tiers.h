/* Sorts groups into tiers, and emits a step for each. See core/world/group.h. */
#ifndef TRICOT_CORE_RUNTIME_TIERS_H
#define TRICOT_CORE_RUNTIME_TIERS_H

#include "core/world/world.h"

/* The groups must have been built. */
tricot_status tc_sort_into_tiers(tricot_world *world);
void tc_emit_tiers(tricot_world *world);

#endif
