/* Walking the fan of triangles round each lane's particle. */
#ifndef TRICOT_LANG_FANS_H
#define TRICOT_LANG_FANS_H

#include "core/lang/access.h"

typedef struct {
    word face;
    word corner; /* 0, 1 or 2: which of them the particle is */
} FanCorner;

/* A lane that is not live reads entry 0, and must ignore the result. */
FUNCTION word fan_face(Launch launch, word entry, mask live) {
    return gather_word(fan, choose_word(live, entry, splat_word(0u)));
}

FUNCTION word corner_of(Launch launch, word face, word slot) {
    Corners at = gather_corners(triangle_corners, face);
    return choose_word(at.a == slot, splat_word(0u),
                       choose_word(at.b == slot, splat_word(1u), splat_word(2u)));
}

FUNCTION FanCorner fan_corner(Launch launch, uint item, word entry, mask live) {
    FanCorner adjacent;
    adjacent.face = fan_face(launch, entry, live);
    adjacent.corner = corner_of(launch, adjacent.face, lane_items(item));
    return adjacent;
}

#endif
