/* For each particle: lets go of a tether whose way through the cloth may cross a fresh tear. A
 * rigid pin keeps its own particle. */
#include "core/kernels/common/access.h"
#include "core/physics/tear.h"

FUNCTION real length_after_tears(Launch launch, uint item, uint pin, real before) {
    vec3 own = load3(rest_position, item);
    vec3 held = load3(rest_position, load_word(pin_slot, pin));
    uint count = fetch(tear_counts, TEARS_FRESH);
    real after = before;
    LOOP for (uint i = 0u; i < count && after < ENDLESS; i++) {
        uint fresh = load_word(fresh_tears, i);
        mask cut = (load_corners(triangle_corners, fresh).d == cloth_of(item)) &
                   path_may_touch(own, held, before, load4(tear_bounds, fresh));
        after = choose(cut, ENDLESS, after);
    }
    return after;
}

FUNCTION void cut_tethers_kernel(Launch launch, uint item) {
    if (fetch(tear_counts, TEARS_FRESH) == 0u || load4(rest_position, item).w == 0.0f) {
        return;
    }
    store(near_length, item,
          length_after_tears(launch, item, load_word(near_pin, item), load(near_length, item)));
    store(far_length, item,
          length_after_tears(launch, item, load_word(far_pin, item), load(far_length, item)));
}
