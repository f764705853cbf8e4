/* A cloth's life in a world. */
#ifndef TRICOT_CORE_RUNTIME_CLOTHS_H
#define TRICOT_CORE_RUNTIME_CLOTHS_H

#include "core/world/world.h"

/* All zeros, with a part for each feature. NULL if memory runs out. */
Cloth *tc_new_cloth(tricot_world *world);
/* Copes with a cloth that is half built. */
void tc_free_cloth(tricot_world *world, Cloth *cloth);

/* These give a built cloth its id. The second frees `old`, and with NULL only removes it. */
tricot_status tc_append_cloth(tricot_world *world, Cloth *cloth);
void tc_replace_cloth(tricot_world *world, Cloth *old, Cloth *cloth);
/* Whether one more cloth fits, perhaps in the place of `replaced`. */
tricot_status tc_check_room(tricot_world *world, uint64_t particles, uint64_t triangles,
                            const Cloth *replaced);
/* Adds a copy, in the same state, at the end of a group with the same settings. */
tricot_status tc_copy_cloth(const Cloth *from, Group *group);

#endif
