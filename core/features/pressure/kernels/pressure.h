/* For each particle: the pressure on a third of each triangle round it (docs/tailoring.md). */
#include "core/lang/fans.h"

/* `area` is the particle's area times its normal; these sum to zero over a closed mesh. Its length
 * is capped at `largest`, or cloth that is too weak would swell for ever. */
FUNCTION vec3 pressed_area(vec3 area, real largest) {
    return scaled(area, min_real(largest * inverse_length(area), splat(1.0f)));
}

FUNCTION void pressure_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (fetch(pressures, cloth) == 0.0f || cloth_sleeps(cloth)) {
        return;
    }
    vec3 sum = zero3();
    word end = load_word(fan_end, item);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, live));
        vec3 a = gather3(position, at.a);
        vec3 area = cross3(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a));
        sum = choose3(live, plus(sum, area), sum);
    }
    vec3 area = pressed_area(scaled(sum, reciprocal(splat(6.0f))), load(largest_area, item));
    real push = load(inverse_mass, item) * fetch(pressures, cloth);
    store3(displacement, item, plus_scaled(load3(displacement, item), area, push));
}
