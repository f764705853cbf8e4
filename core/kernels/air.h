/* For each particle: drag and lift from the triangles round it. It comes before the prediction, so
 * that tethers have the last word, and allows for the fall that the prediction will add. */
#include "core/kernels/common/access.h"
#include "core/physics/air.h"

FUNCTION void air_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    vec3 lift = zero3();
    real drag = splat(0.0f);
    word end = load_word(fan_start, item + 1u);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        vec4 face =
            gather4(triangle_air, gather_word(fan, choose_word(live, entry, splat_word(0u))));
        lift = choose3(live, plus(lift, xyz(face)), lift);
        drag = choose(live, drag + face.w, drag);
    }
    uint cloth = cloth_of(item);
    real mobility = load(air_mobility, item);
    vec3 omega = scaled(lift, mobility * cloth_value(cloth, CLOTH_LIFT));
    real k = drag * (mobility * cloth_value(cloth, CLOTH_DRAG));

    vec3 before = load3(displacement, item);
    vec3 air_travel = minus(load3(wind, item), fetch3(settings, SETTING_FALL));
    vec3 after = plus(air_travel, slowed_by_air(minus(before, air_travel), omega, k));
    store3(displacement, item, choose3(k > 0.0f, after, before));
}
