/* For each cloth: counts down the steps in which it comes out of a solid that it started in. */
#include "core/features/colliders/kernels/emergence.h"

FUNCTION void count_emerging_kernel(Launch launch, uint item) {
    uint before = load_word(emergence, item);
    uint later = choose_word(before > EMERGED, before - 1u, EMERGED);
    store_word(emergence, item,
               choose_word(before == 0u, EMERGED + load_word(burial, item), later));
}
