/* For each particle: applies what self_contact summed, now that no neighbour is reading it. */
#include "core/kernels/common/access.h"

FUNCTION void separate_kernel(Launch launch, uint item) {
    mask crowded = load_word(neighbour_count, item) > 0u;
    if (world_sleeps() || !any_lane(crowded)) {
        return;
    }
    vec3 before = load3(displacement, item);
    store3(displacement, item, choose3(crowded, plus(before, load3(separation, item)), before));
}
