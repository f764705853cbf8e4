/* The friction between two cloths. */
#ifndef TRICOT_SURFACES_FRICTION_H
#define TRICOT_SURFACES_FRICTION_H

#include "core/lang/access.h"

FUNCTION word surface_pair(Launch launch, word own, word other) {
    return truncated(gather_cloth_value(own, CLOTH_SURFACE)) * SURFACES +
           truncated(gather_cloth_value(other, CLOTH_SURFACE));
}

FUNCTION real friction_between(Launch launch, word own, word other) {
    real set = gather(frictions, surface_pair(launch, own, other));
    real mean =
        (gather_cloth_value(other, CLOTH_FRICTION) + gather_cloth_value(own, CLOTH_FRICTION)) *
        0.5f;
    return choose(set < 0.0f, mean, set);
}

#endif
