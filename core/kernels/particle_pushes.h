/* For each particle: takes the impulses that its triangles have summed for it. */
#include "core/kernels/common/fans.h"

FUNCTION void particle_pushes_kernel(Launch launch, uint item) {
    mask loaded = load(loaded_mobility, item) > 0.0f;
    if (world_sleeps() || !any_lane(loaded)) {
        return;
    }
    vec3 sum = zero3();
    word start = load_word(fan_start, item);
    word end = choose_word(loaded, load_word(fan_start, item + 1u), start);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        Blade blade = fan_blade(launch, item, entry, entry < end);
        vec3 impulse = gather3(corner_pushes, 3u * blade.face + blade.corner);
        sum = choose3(entry < end, plus(sum, impulse), sum);
    }
    vec3 before = load3(displacement, item);
    store3(displacement, item,
           choose3(loaded, plus_scaled(before, sum, load4(rest_position, item).w), before));
}
