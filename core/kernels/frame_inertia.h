/* For each particle: the linear, Euler, centrifugal and Coriolis forces of a substep. It comes
 * before the air, so that the air meets the particle as it then moves. */
#include "core/kernels/common/frame.h"

FUNCTION void frame_inertia_kernel(Launch launch, uint item) {
    if (world_sleeps() || cloth_sleeps(cloth_of(item))) {
        return;
    }
    vec3 before = load3(displacement, item);
    vec3 after = seen_from_frame(launch, load3(position, item), before);
    store3(displacement, item, choose3(load(inverse_mass, item) > 0.0f, after, before));
}
