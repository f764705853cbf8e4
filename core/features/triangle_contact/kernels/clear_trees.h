/* For each cloth: clears its work (see work.h), and what it keeps for its group's BVH. */
#include "core/lang/access.h"

FUNCTION void clear_trees_kernel(Launch launch, uint item) {
    store_word(cloth_work, item, 0u);
    store_word(last_clamp, item, 0u);
    store_word(tangles, item, 0u);
}
