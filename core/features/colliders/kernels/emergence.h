/* Cloth that starts inside a solid (docs/solids.md, Starting inside).
 *
 * Lifting some particles drags the rest along, and they would keep that speed. So a cloth that is
 * at rest and buried in its first step is brought to rest after each step, until it has come out
 * and relaxed. `burial` is the number of steps that a step's depths would need for that.
 * `emergence` is 0 before the first step, and then 1 more than the steps that are left. */
#ifndef TRICOT_COLLIDERS_EMERGENCE_H
#define TRICOT_COLLIDERS_EMERGENCE_H

#include "core/lang/access.h"

#define EMERGED 1u
/* Cloth is at rest while its squared speed is under this part of the squared depenetration
 * speed. */
#define STILL 0.04f

/* `left` is the depth that a touch's response leaves. Up to its own thickness, cloth is only lying
 * low. */
FUNCTION word steps_to_emerge(Launch launch, real left, real own_radius) {
    return floored(clamped((left - 2.0f * own_radius) * setting(SETTING_EMERGENCE_RATE),
                           splat(0.0f), splat(setting(SETTING_MOST_EMERGENCE))));
}

#endif
