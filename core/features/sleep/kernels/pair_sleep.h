/* For each leaf of the BVH: signals the sleeping cloths that it touches, as count_calm does for
 * neighbouring particles. */
#include "core/features/triangle_contact/kernels/pairs.h"

FUNCTION void pair_sleep_kernel(Launch launch, uint item) {
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    uint cloth = truncated(mine.cloth);
    if (cloth_sleeps(cloth)) {
        return;
    }
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    mask calm = squared(minus(load3(position, own.a), load3(previous, own.a))) <
                setting(SETTING_CALM_TRAVEL);
    LOOP for (uint rank = 0u; rank < load_word(pair_count, item); rank++) {
        ListedPair listed = listed_pair(launch, item, own, rank, true);
        uint other = truncated(listed.traits.cloth);
        if (cloth_sleeps(other)) {
            uint raised = choose_word(calm, signal_of(cloth, SIGNAL_SUPPORTED),
                                      signal_of(other, SIGNAL_DISTURBED));
            Stencil stencil = gather_stencil(position, listed.pair.at);
            real gap = separating_axis(stencil, listed.pair.edges, true).gap;
            if (!calm || gap < touching_range(mine, listed.traits) * 1.1f) {
                ATOMIC_MAX(signals, raised, 1u);
            }
        }
    }
}
