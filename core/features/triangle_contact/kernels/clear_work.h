/* For each leaf: clears its work. See work.h. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void clear_work_kernel(Launch launch, uint item) {
    store_word(leaf_work, item, 0u);
    store_word(leaf_held, item, 0u);
    store_word(times_held, item, 0u);
}
