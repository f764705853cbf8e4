/* For each hinge: lets its rest angle flow for one step, if it is bent past its yield angle. */
#include "core/features/hinges/kernels/dihedral.h"
#include "core/lang/access.h"

/* The rest angle follows the part of the bend that lies past the yield angle. */
FUNCTION real creased(Bend bend, real rest_angle, real yield_angle, real flow) {
    real strain = wrapped(bend_angle(bend) - rest_angle);
    real past = strain - clamped(strain, 0.0f - yield_angle, yield_angle);
    return choose(is_sound(bend), snapped(wrapped(rest_angle + past * flow)), rest_angle);
}

FUNCTION void creases_kernel(Launch launch, uint item) {
    Corners at = load_corners(hinge_corners, item);
    word cloth = gather_word(block_cloth, at.a / BLOCK_SLOTS);
    mask flows = (gather_word(cloth_sleep, cloth) & SLEEP_ASLEEP) == 0u;
    Bend bend = bend_of(wedge_of(gather_spokes(position, at)));
    real before = load(rest_angle, item);
    real after = creased(bend, before, gather_cloth_value(cloth, CLOTH_YIELD),
                         gather_cloth_value(cloth, CLOTH_FLOW));
    store(rest_angle, item, choose(flows, after, before));
}
