/* What a particle does when it meets a collider's surface. */
#ifndef TRICOT_KERNELS_MEETING_H
#define TRICOT_KERNELS_MEETING_H

#include "core/kernels/common/colliders.h"
#include "core/physics/contact.h"

/* `paired` is the friction that is set for the two surfaces, if any is. */
FUNCTION real friction_on(Launch launch, uint collider, real paired) {
    return choose(paired < 0.0f, splat(collider_value(collider, COLLIDER_FRICTION)), paired);
}

FUNCTION real collider_friction(Launch launch, uint cloth, uint collider) {
    uint pair = (uint)cloth_value(cloth, CLOTH_SURFACE) * SURFACES +
                (uint)collider_value(collider, COLLIDER_SURFACE);
    return friction_on(launch, collider, splat(fetch(frictions, pair)));
}

/* A pinned particle is never inside. */
#define depth_in(surface, item)                                                                    \
    choose(load(inverse_mass, item) > 0.0f, load(radius, item) - (surface).gap, splat(0.0f))

#endif
