/* How stiff the inner steps can make a membrane. */
#ifndef TRICOT_MEMBRANE_MEMBRANE_H
#define TRICOT_MEMBRANE_MEMBRANE_H

#include "core/world/world.h"

/* Gives each face, by its triangle, the least compliance that one iteration of inner steps can give
 * it, in m/N over h^2. That is 0 if all its corners are pinned. */
tricot_status tc_membrane_compliances(Host *host, const Cloth *cloth, double *by_triangle);

#endif
