/* For each triangle: if it is torn and still has a shape, collapses it and lists it as fresh. */
#include "core/kernels/common/access.h"

FUNCTION void cut_triangles_kernel(Launch launch, uint item) {
    if (world_sleeps() || load_word(torn, item) == 0u) {
        return;
    }
    uint4 at = fetch(triangle_corners, item);
    if ((at.x != at.y) | (at.x != at.z)) {
        at.y = at.x;
        at.z = at.x;
        fetch(triangle_corners, item) = at;
        uint first = load_word(indices, 3u * item);
        store_word(indices, 3u * item + 1u, first);
        store_word(indices, 3u * item + 2u, first);
        uint place;
        ATOMIC_ADD(tear_counts, TEARS_FRESH, 1u, place);
        store_word(fresh_tears, place, item);
    }
}
