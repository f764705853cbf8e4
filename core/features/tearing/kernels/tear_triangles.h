/* For each torn triangle: counts it, and collapses it in the index buffer, which the host may have
 * packed again. If its corners are still distinct, it collapses those too and lists it as fresh. */
#include "core/lang/access.h"

FUNCTION void tear_triangles_kernel(Launch launch, uint item) {
    if (load_word(torn, item) == 0u) {
        return;
    }
    uint before;
    ATOMIC_ADD(tear_counts, TEARS_SEEN, 1u, before);
    Triangle at = as_triangle(load_corners(triangle_corners, item));
    uint drawn = 3u * (item + load_word(index_offset, at.cloth));
    uint first = load_word(indices, drawn);
    store_word(indices, drawn + 1u, first);
    store_word(indices, drawn + 2u, first);
    if ((at.a != at.b) | (at.a != at.c)) {
        at.b = at.a;
        at.c = at.a;
        store_corners(triangle_corners, item, pack_triangle(at));
        ATOMIC_ADD(tear_counts, TEARS_FRESH, 1u, before);
        store_word(fresh_tears, before, item);
    }
}
