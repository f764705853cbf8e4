/* A particle's part in the membrane's inner steps (docs/physics.md, Membrane).
 *
 * Gravity is taken out of the prediction and applied within the steps, beside the faces' pulls. So
 * cloth that hangs in balance is a fixed point of every one of them. */
#ifndef TRICOT_MEMBRANE_INNER_STEPS_H
#define TRICOT_MEMBRANE_INNER_STEPS_H

#include "core/lang/access.h"

FUNCTION vec3 inner_fall(Launch launch, uint item) {
    return choose3(load(inverse_mass, item) > 0.0f, fetch3(settings, SETTING_INNER_FALL), zero3());
}

FUNCTION vec3 inner_origin(Launch launch, uint item) {
    return minus(load3(displacement, item), inner_fall(launch, item));
}

#endif
