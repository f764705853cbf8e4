/* For each cloth: empties its bounds, for bound_cloths to raise, and its burial. */
#include "core/lang/access.h"

FUNCTION void clear_bounds_kernel(Launch launch, uint item) {
    LOOP for (uint side = 0u; side < 6u; side++) {
        store_word(cloth_cells, 6u * item + side, 0u);
    }
    store_word(burial, item, 0u);
}
