/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/constraints/kernels/supports.h"

FUNCTION void tear_hinges_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_support(launch, load_corners(hinge_supports, item))) {
        uint4 at = fetch(hinge_corners, item);
        at.y = at.x;
        at.z = at.x;
        at.w = at.x;
        store_corners(hinge_corners, item, unpack_corners(at));
    }
}
