/* For each hinge: switches it off if either wing is torn. */
#include "core/kernels/common/tears.h"

FUNCTION void cut_hinges_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_footing(item)) {
        uint4 at = fetch(hinge_corners, item);
        at.y = at.x;
        at.z = at.x;
        at.w = at.x;
        fetch(hinge_corners, item) = at;
    }
}
