/* For each particle: applies the impulses that its triangles have summed for it. */
#include "core/lang/fans.h"

FUNCTION void particle_pushes_kernel(Launch launch, uint item) {
    mask loaded = load(loaded_inverse_mass, item) > 0.0f;
    if (!any_lane(loaded)) {
        return;
    }
    vec3 sum = zero3();
    word start = load_word(fan_start, item);
    word end = choose_word(loaded, load_word(fan_end, item), start);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        vec3 impulse = gather3(corner_pushes, 3u * adjacent.face + adjacent.corner);
        sum = choose3(entry < end, plus(sum, impulse), sum);
    }
    vec3 before = load3(displacement, item);
    store3(displacement, item,
           choose3(loaded, plus_scaled(before, sum, load(inverse_mass, item)), before));
}
