/* Gravity is taken out of the prediction and applied within the inner steps, beside the faces'
 * pulls. So cloth that hangs in balance is a fixed point of every one of them. */
#ifndef TRICOT_MEMBRANE_INNER_FALL_H
#define TRICOT_MEMBRANE_INNER_FALL_H

#include "core/lang/access.h"

FUNCTION vec3 inner_fall(Launch launch, uint cloth) {
    return scaled(cloth_fall(cloth), splat(cloth_value(cloth, CLOTH_ITERATION_SHARE)));
}

/* A pinned particle has none. */
FUNCTION vec3 particle_fall(Launch launch, uint item, real inverse) {
    return choose3(inverse > 0.0f, inner_fall(launch, cloth_of(item)), zero3());
}

#endif
