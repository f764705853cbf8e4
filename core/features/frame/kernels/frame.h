/* The moving frame (docs/characters.md, The moving frame). The host reduces its inertial forces,
 * and its effect on the wind, to affine maps of a place and a displacement, which this applies. */
#ifndef TRICOT_FRAME_FRAME_H
#define TRICOT_FRAME_FRAME_H

#include "core/lang/access.h"

FUNCTION vec3 frame_product(Launch launch, uint first, vec3 v) {
    vec3 sum = scaled(fetch3(frame, first), v.x);
    sum = plus_scaled(sum, fetch3(frame, first + 3u), v.y);
    return plus_scaled(sum, fetch3(frame, first + 6u), v.z);
}

FUNCTION vec3 seen_from_frame(Launch launch, uint item, uint index, vec3 travel) {
    uint record = ((uint)cloth_value(cloth_of(item), CLOTH_FIRST_FRAME) + index) * FRAME_FIELDS;
    vec3 place = load3(position, item);
    vec3 change = plus(frame_product(launch, record + FRAME_BY_PLACE, place),
                       frame_product(launch, record + FRAME_BY_TRAVEL, travel));
    return plus(travel, plus(change, fetch3(frame, record + FRAME_SHIFT)));
}

#endif
