/* Couples a cloth's hinges into a plate: Morley's element, with a normal at the middle of each
 * edge.
 *
 * A hinge's angle is the sum of two half angles, one between that normal and each triangle. A
 * triangle's three half angles give its curvature, and so its energy. */
#ifndef TRICOT_HINGES_PLATE_H
#define TRICOT_HINGES_PLATE_H

#include "core/world/world.h"

#include <tricot/model.h>

/* Writes each hinge's two wings, and their couplings. */
void tc_fill_plate(const Cloth *cloth, Writer *out);

/* Gives the cloth's triangles their wings and stiffnesses, and marks its hinges if they are
 * rigid. */
tricot_status tc_describe_plate(Host *host, const Cloth *cloth, uint32_t first_hinge,
                                tricot_model_hinge *hinges, tricot_model_triangle *triangles);

#endif
