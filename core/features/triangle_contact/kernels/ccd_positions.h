/* For each particle: the ends of its motion in this substep, and how far each deviates from its
 * predicted path. The end is bit for bit what `commit` will store, so CCD tests the real motion. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void ccd_positions_kernel(Launch launch, uint item) {
    vec3 from = load3(end_position, item);
    if (cloth_value(cloth_of(item), CLOTH_COLLIDER_END) == 0.0f) {
        /* Only contact with colliders makes up a lag, so without any it is dropped. */
        store3(lag, item, zero3());
    }
    if (any_lane(is_held(item))) {
        vec3 lost = minus(committed(load_particle(item)).position, from);
        store3(lag, item, snapped3(plus(load3(lag, item), choose3(is_held(item), lost, zero3()))));
        store3(position, item, choose3(is_held(item), from, load3(position, item)));
        store3(displacement, item, choose3(is_held(item), zero3(), load3(displacement, item)));
    }
    store_word(regions, item, splat_word(0u));
    vec3 to = from;
    if (!cloth_sleeps(cloth_of(item))) {
        to = committed(load_particle(item)).position;
    }
    store3(start_position, item, from);
    store3(end_position, item, to);

    vec3 start = load3(path_start, item);
    vec3 stride =
        scaled(minus(load3(path_end, item), start), splat(setting(SETTING_SUBSTEP_FRACTION)));
    real done = real_of(splat_word(ARGUMENT_SUBSTEP));
    store3(start_deviation, item, minus_scaled(minus(from, start), stride, done));
    store3(end_deviation, item, minus_scaled(minus(to, start), stride, done + 1.0f));
}
