/* For each hinge: lets its rest angle flow for one step, if it is bent past its yield angle. */
#include "core/kernels/common/access.h"
#include "core/physics/hinge.h"

FUNCTION void creases_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(hinge_corners, item);
    word cloth = gather_word(block_cloth, at.a / BLOCK_SLOTS);
    mask flows = (gather_word(cloth_sleep, cloth) & SLEEP_ASLEEP) == 0u;
    vec3 a = gather3(position, at.a);
    Bend bend = bend_of(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a),
                        minus(gather3(position, at.d), a));
    real before = load(rest_angle, item);
    real after = creased(bend, before, gather_cloth_value(cloth, CLOTH_YIELD),
                         gather_cloth_value(cloth, CLOTH_FLOW));
    store(rest_angle, item, choose(flows, after, before));
}
