/* For each leaf: a box round its motion in this substep, and one round its straying. The second is
 * narrowed by what the slack allows along each axis. */
#include "core/kernels/common/store_box.h"

/* Just under 1 / sqrt(3). */
#define SLACK_ON_AN_AXIS 0.57f

FUNCTION void leaf_motions_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(leaf_corners, item);
    vec4 traits = load4(leaf_traits, item);
    Box swept = joined(gather_triangle_box(outset, at), gather_triangle_box(heading, at));
    Box strayed =
        joined(gather_triangle_box(stray_before, at), gather_triangle_box(stray_after, at));
    store_box(launch, item, 0u, leaf_box(at, swept, traits.x * LEAST_GAP));
    store_box(launch, item, 1u, leaf_box(at, strayed, traits.z * -SLACK_ON_AN_AXIS));
}
