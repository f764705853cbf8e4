/* For each triangle: marks it torn if one of its edges is too long. */
#include "core/kernels/common/access.h"
#include "core/physics/tear.h"

FUNCTION void tear_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(triangle_corners, item);
    mask tears = overstretched(gather3(position, at.a), gather3(position, at.b),
                               gather3(position, at.c), load3(tear_lengths, item));
    store_word(torn, item, choose_word(tears, splat_word(1u), load_word(torn, item)));
}
