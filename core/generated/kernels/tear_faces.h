/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/constraints/kernels/supports.h"

FUNCTION void tear_faces_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_support(launch, load_corners(face_supports, item))) {
        uint4 at = fetch(face_corners, item);
        at.y = at.x;
        at.z = at.x;
        store_corners(face_corners, item, unpack_corners(at));
    }
}
