/* Where a particle's target is during a step. */
#ifndef TRICOT_SKINNING_TARGET_H
#define TRICOT_SKINNING_TARGET_H

#include "core/lang/access.h"

typedef struct {
    vec3 place;  /* at the end of the substep */
    vec3 motion; /* in the substep */
} Target;

/* `done` is the part of the step that the substep ends. */
FUNCTION Target target_at(Launch launch, uint skinned, real done) {
    vec3 start = load3(target_from, skinned);
    vec3 travel = minus(load3(target_to, skinned), start);
    Target target;
    target.place = plus_scaled(start, travel, done);
    target.motion = scaled(travel, splat(setting(SETTING_SUBSTEP_FRACTION)));
    return target;
}

#endif
