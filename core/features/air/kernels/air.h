/* For each particle: applies drag and lift from the triangles round it. It runs before `predict`,
 * so that tethers still hold in a storm, and allows for the fall that `predict` will add. */
#include "core/features/air/kernels/aerodynamics.h"
#include "core/lang/fans.h"

FUNCTION void air_kernel(Launch launch, uint item) {
    vec3 lift = zero3();
    real drag = splat(0.0f);
    word end = load_word(fan_end, item);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        AirResistance face =
            as_air_resistance(gather4(triangle_air, fan_face(launch, entry, live)));
        lift = choose3(live, plus(lift, face.lift), lift);
        drag = choose(live, drag + face.drag, drag);
    }
    uint cloth = cloth_of(item);
    real exposed = load(air_inverse_mass, item);
    vec3 omega = scaled(lift, exposed * cloth_value(cloth, CLOTH_LIFT));
    real k = drag * (exposed * cloth_value(cloth, CLOTH_DRAG));

    vec3 before = load3(displacement, item);
    vec3 air_travel = minus(load3(wind, item), cloth_fall(cloth));
    vec3 after = plus(air_travel, slowed_by_air(minus(before, air_travel), omega, k));
    store3(displacement, item, choose3(k > 0.0f, after, before));
}
