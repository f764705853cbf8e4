/* For each leaf: marks its corners if it has pairs, counts its list if that overflowed, and clears
 * its sums. */
#include "core/kernels/common/count.h"
#include "core/kernels/common/pairs.h"

FUNCTION void note_pairs_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    add_to_counter(launch, COUNTER_DROPPED, load_word(overflowed, item));
    uint face = load_word(leaf_triangle, item);
    Corners own = load_corners(leaf_corners, item);
    store3(corner_loads, face, zero3());
    LOOP for (uint corner = 0u; corner < 3u; corner++) {
        store3(corner_pushes, 3u * face + corner, zero3());
        if (load_word(pair_count, item) > 0u) {
            ATOMIC_MAX(paired, corner_at(own, corner), 1u);
        }
    }
}
