/* Walking the fan of triangles round each lane's particle. */
#ifndef TRICOT_KERNELS_FANS_H
#define TRICOT_KERNELS_FANS_H

#include "core/kernels/common/access.h"

typedef struct {
    word face;
    word corner; /* 0, 1 or 2: which of them the particle is */
} Blade;

FUNCTION Blade fan_blade(Launch launch, uint item, word entry, mask live) {
    Blade blade;
    blade.face = gather_word(fan, choose_word(live, entry, splat_word(0u)));
    Corners at = gather_corners(triangle_corners, blade.face);
    blade.corner =
        choose_word(at.a == lane_items(item), splat_word(0u),
                    choose_word(at.b == lane_items(item), splat_word(1u), splat_word(2u)));
    return blade;
}

FUNCTION real part_at(vec3 parts, word corner) {
    return choose(corner == 0u, parts.x, choose(corner == 1u, parts.y, parts.z));
}

#endif
