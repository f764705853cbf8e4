/* For each particle: its inverse mass times the sum of the pushes that pairs ask of it. A sleeping
 * cloth does not give way. */
#include "core/kernels/common/fans.h"

FUNCTION void particle_loads_kernel(Launch launch, uint item) {
    mask has_pairs = load_word(paired, item) != 0u;
    if (world_sleeps() || !any_lane(has_pairs) || cloth_sleeps(cloth_of(item))) {
        return;
    }
    real sum = splat(0.0f);
    word start = load_word(fan_start, item);
    word end = choose_word(has_pairs, load_word(fan_start, item + 1u), start);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        Blade blade = fan_blade(launch, item, entry, entry < end);
        sum = choose(entry < end, sum + part_at(gather3(corner_loads, blade.face), blade.corner),
                     sum);
    }
    store(loaded_mobility, item, snapped(sum) * load4(rest_position, item).w);
}
