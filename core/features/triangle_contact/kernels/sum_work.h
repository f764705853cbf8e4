/* For each leaf: adds its work in the last substep to its cloth's. See work.h. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void sum_work_kernel(Launch launch, uint item) {
    word work = load_word(leaf_work, item) +
                bits_if(load_word(overflowed, item) > load_word(leaf_held, item), WORK_OF_OVERFLOW);
    word before;
    add_where(work >= WORK_UNIT, cloth_work,
              truncated(as_leaf_traits(load4(leaf_traits, item)).cloth), work / WORK_UNIT, before);
}
