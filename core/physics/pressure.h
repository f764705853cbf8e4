/* Pressure on a particle's part of the surface. */
#ifndef TRICOT_PHYSICS_PRESSURE_H
#define TRICOT_PHYSICS_PRESSURE_H

#include "core/physics/vector.h"

/* `area` is the particle's area times its normal, which add up to nothing over a closed mesh. It
 * counts up to `largest`: past that, a skin that is too weak would swell for ever. */
FUNCTION vec3 pressed_area(vec3 area, real largest) {
    return scaled(area, lesser(largest * inverse_length(area), splat(1.0f)));
}

#endif
