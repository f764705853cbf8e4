/* Applying a record of the moving frame: a change that is affine in a place and a displacement. */
#ifndef TRICOT_KERNELS_FRAME_H
#define TRICOT_KERNELS_FRAME_H

#include "core/kernels/common/access.h"

FUNCTION vec3 frame_product(Launch launch, uint first, vec3 v) {
    vec3 sum = scaled(fetch3(frame, first), v.x);
    sum = plus_scaled(sum, fetch3(frame, first + 3u), v.y);
    return plus_scaled(sum, fetch3(frame, first + 6u), v.z);
}

/* The argument names the record. */
FUNCTION vec3 seen_from_frame(Launch launch, vec3 place, vec3 travel) {
    uint record = LAUNCH_ARGUMENT * FRAME_FIELDS;
    vec3 change = plus(frame_product(launch, record + FRAME_BY_PLACE, place),
                       frame_product(launch, record + FRAME_BY_TRAVEL, travel));
    return plus(travel, plus(change, fetch3(frame, record + FRAME_SHIFT)));
}

#endif
