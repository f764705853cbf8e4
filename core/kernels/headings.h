/* For each particle: where the substep that the argument names began, exactly where commit would
 * end it, and how far each of those lies off its foreseen path. */
#include "core/kernels/common/access.h"

FUNCTION void headings_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    vec3 from = load3(heading, item);
    vec3 to = from;
    if (!cloth_sleeps(cloth_of(item))) {
        to = committed(load_particle(item)).position;
    }
    store3(outset, item, from);
    store3(heading, item, to);

    vec3 start = load3(path_start, item);
    vec3 stride =
        scaled(minus(load3(path_end, item), start), splat(setting(SETTING_SUBSTEP_FRACTION)));
    real done = real_of(splat_word(LAUNCH_ARGUMENT));
    store3(stray_before, item, minus_scaled(minus(from, start), stride, done));
    store3(stray_after, item, minus_scaled(minus(to, start), stride, done + 1.0f));
}
