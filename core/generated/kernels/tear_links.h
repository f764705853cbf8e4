/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/constraints/kernels/supports.h"

FUNCTION void tear_links_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_support(launch, load_corners(link_supports, item))) {
        store_word(link_b, item, load_word(link_a, item));
    }
}
