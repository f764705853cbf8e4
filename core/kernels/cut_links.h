/* For each link: switches it off if it spans a tear. */
#include "core/kernels/common/tears.h"

FUNCTION void cut_links_kernel(Launch launch, uint item) {
    if (nothing_tore()) {
        return;
    }
    if (lost_footing(item)) {
        store_word(link_b, item, load_word(link_a, item));
    }
}
