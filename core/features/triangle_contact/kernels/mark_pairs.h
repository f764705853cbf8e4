/* For each leaf: marks its corners if it has pairs, reports an overflow of its list, and clears its
 * triangle's loads and pushes. */
#include "core/features/triangle_contact/kernels/pairs.h"
#include "core/lang/counters.h"

FUNCTION void mark_pairs_kernel(Launch launch, uint item) {
    add_to_counter(launch, COUNTER_DROPPED, load_word(overflowed, item));
    uint face = load_word(leaf_triangle, item);
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    store3(corner_loads, face, zero3());
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        store3(corner_pushes, 3u * face + corner, zero3());
        if (load_word(pair_count, item) > 0u) {
            ATOMIC_MAX(paired, corner_at(own, corner), 1u);
        }
    }
}
