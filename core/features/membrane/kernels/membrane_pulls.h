/* For each quad: what its corners' shifts in the inner steps have added to its pulls. */
#include "core/features/membrane/kernels/linear_face.h"
#include "core/features/membrane/kernels/list_pulls.h"

FUNCTION CornerPair added_gradients(Launch launch, uint item, Spokes shift, uint side) {
    uint face = QUAD_FACE(item, side);
    FaceFrame frame = face_frame_of(launch, face);
    Threads change = threads_of(frame, edges_of(shift, side));
    vec3 tensions = added_tensions(launch, face, change, is_coupled(launch));
    return gradients_of(frame, added_stress(launch, face, change, tensions));
}

FUNCTION void membrane_pulls_kernel(Launch launch, uint item) {
    Corners at = load_corners(quad_corners, item);
    Spokes shift = gather_spokes(inner_shift, at);
    list_pulls(launch, item, added_gradients(launch, item, shift, 0u),
               added_gradients(launch, item, shift, 1u));
}
