/* For each particle: leaves it untangled, and in a region of its own, until find_crossings and
 * join_sides say otherwise. It is a suspect if it was tangled before. */
#include "core/lang/access.h"

FUNCTION void clear_sides_kernel(Launch launch, uint item) {
    store_word(suspect, item, load_word(tangled, item));
    store_word(tangled, item, splat_word(0u));
    store_word(regions, item, splat_word(0u));
    store_word(region_size, item, splat_word(0u));
}
