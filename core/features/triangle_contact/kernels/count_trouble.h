/* For each leaf: reports how often it was held in this step, and its own vertices that are
 * tangled. */
#include "core/features/triangle_contact/kernels/pairs.h"
#include "core/lang/counters.h"

FUNCTION void count_trouble_kernel(Launch launch, uint item) {
    add_to_counter(launch, COUNTER_HELD, load_word(times_held, item));
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LOOP for (uint corner = 0u; corner < 3u && has_tangles(launch); corner++) {
        add_to_counter(launch, COUNTER_TANGLED,
                       owned_vertices(own) >> corner & TANGLED &
                           load_word(tangled, corner_at(own, corner)));
    }
}
