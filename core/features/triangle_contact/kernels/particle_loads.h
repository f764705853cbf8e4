/* For each particle: its inverse mass times the sum of its pairs' pushes. That stays 0 in a
 * sleeping cloth and in a held triangle, so that it does not give way. */
#include "core/features/triangle_contact/kernels/work.h"
#include "core/lang/fans.h"

FUNCTION void particle_loads_kernel(Launch launch, uint item) {
    mask has_pairs = load_word(paired, item) != 0u;
    if (!any_lane(has_pairs) || cloth_sleeps(cloth_of(item))) {
        return;
    }
    real sum = splat(0.0f);
    word start = load_word(fan_start, item);
    word end = choose_word(has_pairs, load_word(fan_end, item), start);
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        sum = choose(entry < end,
                     sum + part_at(gather3(corner_loads, adjacent.face), adjacent.corner), sum);
    }
    store(loaded_inverse_mass, item,
          choose(is_held(item), splat(0.0f), snapped(sum) * load(inverse_mass, item)));
}
