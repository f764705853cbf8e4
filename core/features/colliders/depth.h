/* Cloth that is put too deep in a collider. */
#ifndef TRICOT_COLLIDERS_DEPTH_H
#define TRICOT_COLLIDERS_DEPTH_H

#include "core/features/colliders/roster.h"

/* s: cloth that takes longer to come out is too deep. */
#define LONGEST_EXIT 0.5

/* Warns of each collider that contact cannot put this prepared cloth outside of. */
tricot_status tc_warn_of_depth(tricot_world *world, const Cloth *cloth, const Collider *colliders,
                               uint32_t count);

#endif
