/* For each node of one height: wraps its children's boxes. A node with fewer than four repeats one.
 */
#include "core/kernels/common/store_box.h"

FUNCTION void tree_fit_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners children = load_corners(node_children, item);
    LOOP for (uint which = 0u; which < 2u; which++) {
        Box first =
            joined(gather_box(launch, children.a, which), gather_box(launch, children.b, which));
        Box second =
            joined(gather_box(launch, children.c, which), gather_box(launch, children.d, which));
        store_box(launch, item, which, joined(first, second));
    }
}
