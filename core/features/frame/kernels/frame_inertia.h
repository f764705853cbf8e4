/* For each particle: applies a substep's linear, Euler, centrifugal and Coriolis forces. It runs
 * before `air`, which needs the resulting velocity. */
#include "core/features/frame/kernels/frame.h"

FUNCTION void frame_inertia_kernel(Launch launch, uint item) {
    if (cloth_sleeps(cloth_of(item))) {
        return;
    }
    vec3 before = load3(displacement, item);
    vec3 after = seen_from_frame(launch, item, ARGUMENT_SUBSTEP, before);
    store3(displacement, item, choose3(load(inverse_mass, item) > 0.0f, after, before));
}
