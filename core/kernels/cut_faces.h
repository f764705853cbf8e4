/* For each membrane face: switches it off if its triangle is torn. */
#include "core/kernels/common/tears.h"

FUNCTION void cut_faces_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_footing(item)) {
        uint4 at = fetch(face_corners, item);
        at.y = at.x;
        at.z = at.x;
        fetch(face_corners, item) = at;
    }
}
