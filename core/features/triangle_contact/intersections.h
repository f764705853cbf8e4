/* Counts the pairs of cloth triangles that cross. */
#ifndef TRICOT_TRIANGLE_CONTACT_INTERSECTIONS_H
#define TRICOT_TRIANGLE_CONTACT_INTERSECTIONS_H

#include "core/world/world.h"

/* Adds a group's to `check`. The world must have been prepared. `at_start` takes only the cloths
 * with triangle contact, and also counts where one lies right on another, since contact finds no
 * sides to keep there. */
tricot_status tc_count_intersections(const Group *group, bool at_start,
                                     tricot_intersection_check *check);

#endif
