/* For each leaf: decides whether to hold it still in this substep. See work.h. */
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void hold_crowded_kernel(Launch launch, uint item) {
    real share = setting(SETTING_BUDGET) * real_of(splat_word(ARGUMENT_SUBSTEP));
    word work = load_word(leaf_work, item) + load_word(pair_count, item) * WORK_OF_LISTED;
    mask holds = (load_word(leaf_held, item) != 0u) | (real_of(work) > setting(SETTING_BUDGET));
    if (any_lane(holds)) {
        word cloth = truncated(as_leaf_traits(load4(leaf_traits, item)).cloth);
        holds = holds & (real_of(gather_word(cloth_work, cloth)) * (float)WORK_UNIT >
                         share * gather_cloth_value(cloth, CLOTH_BUDGET_SHARES));
        Leaf at = as_leaf(load_corners(leaf_corners, item));
        raise_where(holds, held_in, at.a, splat_word(ARGUMENT_SUBSTEP));
        raise_where(holds, held_in, at.b, splat_word(ARGUMENT_SUBSTEP));
        raise_where(holds, held_in, at.c, splat_word(ARGUMENT_SUBSTEP));
        store_word(times_held, item, load_word(times_held, item) + bits_if(holds, 1u));
    }
    store_word(leaf_work, item, splat_word(0u));
    store_word(leaf_held, item, bits_if(holds, 1u));
}
