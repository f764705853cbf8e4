/* For each leaf: clears its work, and its cloth's. See work.h. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void clear_work_kernel(Launch launch, uint item) {
    store_word(leaf_work, item, 0u);
    store_word(leaf_held, item, 0u);
    store_word(times_held, item, 0u);
    if (item == 0u || leaf_cloth(item) != leaf_cloth(item - choose_word(item > 0u, 1u, 0u))) {
        store_word(cloth_work, leaf_cloth(item), 0u);
    }
}
