/* Counts the pairs of cloth triangles that cross. */
#ifndef TRICOT_CORE_CHECKS_INTERSECTIONS_H
#define TRICOT_CORE_CHECKS_INTERSECTIONS_H

#include "core/world.h"

/* Takes a parked cloth as it is parked, so it prepares the world only to read one that is not.
 * `check->size` is left 0. `at_start` takes only the cloths with triangle contact, and also counts
 * where one lies right on another, since contact finds no sides to keep there. */
tricot_status tc_count_intersections(tricot_world *world, bool at_start,
                                     tricot_intersection_check *check);

#endif
