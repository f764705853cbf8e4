/* For each word of the bounds of the spatial hash's levels: empties it. */
#include "core/lang/access.h"

FUNCTION void clear_levels_kernel(Launch launch, uint item) {
    store_word(level_cells, item, 0u);
}
