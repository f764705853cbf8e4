/* For each triangle: finds its drag and lift coefficients in the air that flows past it. */
#include "core/features/air/kernels/aerodynamics.h"

FUNCTION vec3 relative_to_air(Launch launch, word slot) {
    return minus(gather3(displacement, slot), gather3(wind, slot));
}

FUNCTION void air_faces_kernel(Launch launch, uint item) {
    Triangle at = as_triangle(load_corners(triangle_corners, item));
    vec3 a = gather3(position, at.a);
    vec3 doubled = cross3(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a));
    vec3 tripled = plus(plus(relative_to_air(launch, at.a), relative_to_air(launch, at.b)),
                        relative_to_air(launch, at.c));
    AirResistance resistance =
        air_resistance(scaled(doubled, splat(0.5f)), scaled(tripled, reciprocal(splat(3.0f))),
                       gather_cloth_value(at.cloth, CLOTH_SKIN_DRAG));
    store4(triangle_air, item, pack_air_resistance(resistance));
}
