/* For each particle: the pressure on a third of each triangle round it. */
#include "core/kernels/common/access.h"
#include "core/physics/pressure.h"

FUNCTION void pressure_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (world_sleeps() || fetch(pressures, cloth) == 0.0f || cloth_sleeps(cloth)) {
        return;
    }
    vec3 sum = zero3();
    word end = load_word(fan_start, item + 1u);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        Corners at = gather_corners(triangle_corners,
                                    gather_word(fan, choose_word(live, entry, splat_word(0u))));
        vec3 a = gather3(position, at.a);
        vec3 area = crossed(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a));
        sum = choose3(live, plus(sum, area), sum);
    }
    vec3 area = pressed_area(scaled(sum, reciprocal(splat(6.0f))), load(largest_area, item));
    real push = load(pressure_mobility, item) * fetch(pressures, cloth);
    store3(displacement, item, plus_scaled(load3(displacement, item), area, push));
}
