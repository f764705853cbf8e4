/* The world's list of groups. */
#ifndef TRICOT_CORE_RUNTIME_GROUPS_H
#define TRICOT_CORE_RUNTIME_GROUPS_H

#include "core/world/world.h"

/* Adds an empty one with the settings of `model`, or without that the defaults. */
tricot_status tc_append_group(tricot_world *world, const Group *model, Group **group);
/* For a group whose cloths have gone. The first takes it out of a world that goes on. */
void tc_remove_group(Group *group);
void tc_free_group(Group *group);

#endif
