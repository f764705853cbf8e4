/* Allocates a cloth or a group together with the part that each feature has in it. */
#ifndef TRICOT_CORE_RUNTIME_PARTS_H
#define TRICOT_CORE_RUNTIME_PARTS_H

#include "core/world/world.h"

typedef enum {
    OWNER_CLOTH,
    OWNER_GROUP
} PartOwner;

/* All zeros but for its `parts`, or NULL if memory runs out. */
void *tc_allocate_with_parts(tricot_world *world, PartOwner owner);

#endif
