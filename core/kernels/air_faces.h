/* For each triangle: how it resists the air that flows past it. */
#include "core/kernels/common/access.h"
#include "core/physics/air.h"

FUNCTION vec3 relative_to_air(Launch launch, word slot) {
    return minus(gather3(displacement, slot), gather3(wind, slot));
}

FUNCTION void air_faces_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(triangle_corners, item);
    vec3 a = gather3(position, at.a);
    vec3 doubled = crossed(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a));
    vec3 tripled = plus(plus(relative_to_air(launch, at.a), relative_to_air(launch, at.b)),
                        relative_to_air(launch, at.c));
    store4(triangle_air, item,
           air_resistance(scaled(doubled, splat(0.5f)), scaled(tripled, reciprocal(splat(3.0f))),
                          gather_cloth_value(at.d, CLOTH_SKIN)));
}
