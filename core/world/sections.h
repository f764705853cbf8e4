/* The features' sections of a saved state. docs/api.md gives the format. */
#ifndef TRICOT_CORE_WORLD_SECTIONS_H
#define TRICOT_CORE_WORLD_SECTIONS_H

#include "core/world/world.h"

/* Walks the list of a cloth's sections, or with a null cloth and state that of the world's. */
void tc_walk_sections(tricot_world *world, Cloth *cloth, ClothState *state, Walk *walk);

#endif
