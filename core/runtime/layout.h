/* Where each cloth lies in the world's buffers, and how long each buffer is. */
#ifndef TRICOT_CORE_RUNTIME_LAYOUT_H
#define TRICOT_CORE_RUNTIME_LAYOUT_H

#include "core/world/world.h"

/* Gives a cloth ranges of the sizes that it needs. A new range holds zeros. */
tricot_status tc_place_cloth(tricot_world *world, Cloth *cloth);
/* Takes back a cloth's ranges, and its share in each feature. */
void tc_unplace_cloth(tricot_world *world, Cloth *cloth);
void tc_set_features(tricot_world *world, Cloth *cloth, FeatureSet features);
/* Zeroes the cloth's ranges in the buffers of those features, unless it needs them for another. */
tricot_status tc_clear_features(tricot_world *world, const Cloth *cloth, FeatureSet features);

/* Stages every cloth to be placed afresh. */
tricot_status tc_compact(tricot_world *world);
/* The same, once most of the room for particles is empty. */
tricot_status tc_compact_if_sparse(tricot_world *world);
tricot_status tc_resize_buffers(tricot_world *world);

/* Zeroes the states and the vertices that cloths left behind when they went. No result depends on
 * them, but a comparison of whole buffers does. */
tricot_status tc_clear_leftovers(tricot_world *world);

/* As tc_place_cloth and tc_unplace_cloth, for a group's own ranges. */
tricot_status tc_place_group(Group *group);
void tc_unplace_group(Group *group);

#endif
