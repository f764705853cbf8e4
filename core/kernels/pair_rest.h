/* For each leaf: reports on the sleeping cloths that it touches, as settle does for particles. */
#include "core/kernels/common/pairs.h"

FUNCTION void pair_rest_kernel(Launch launch, uint item) {
    vec4 mine = load4(leaf_traits, item);
    uint cloth = truncated(mine.w);
    if (world_sleeps() || cloth_sleeps(cloth)) {
        return;
    }
    Corners own = load_corners(leaf_corners, item);
    mask calm = squared(minus(load3(position, own.a), load3(previous, own.a))) <
                setting(SETTING_CALM_TRAVEL);
    LOOP for (uint rank = 0u; rank < load_word(pair_count, item); rank++) {
        Listed listed = listed_pair(launch, item, own, rank, true);
        uint other = truncated(listed.traits.w);
        if (cloth_sleeps(other)) {
            uint raised = choose_word(calm, signal_of(cloth, SIGNAL_SUPPORTED),
                                      signal_of(other, SIGNAL_DISTURBED));
            Figure figure = gather_figure(position, listed.pair.at);
            real gap =
                gap_along(parting_axis(figure, listed.pair.edges), figure, listed.pair.edges);
            if (!calm || gap < touching_range(mine, listed.traits) * 1.1f) {
                ATOMIC_MAX(signals, raised, 1u);
            }
        }
    }
}
