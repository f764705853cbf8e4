/* For each leaf: brings to the front of its list the pairs that are close enough to touch in this
 * iteration, so that the solves can leave the rest alone. */
#include "core/kernels/common/queue.h"

FUNCTION mask comes_close(Launch launch, Listed listed, vec4 mine) {
    Figure from = gather_figure(position, listed.pair.at);
    Figure to = figure_moved(from, gather_figure(displacement, listed.pair.at), splat(1.0f));
    real gap = gap_along(parting_axis(from, listed.pair.edges), to, listed.pair.edges);
    return gap <
           greater(touching_range(mine, listed.traits), (mine.x + listed.traits.x) * LISTED_RANGE) *
               listed.scale;
}

FUNCTION void swap_pairs(Launch launch, uint item, word a, word b, mask which) {
    word first = queue_place(launch, item, choose_word(which, a, splat_word(0u)));
    word second = queue_place(launch, item, choose_word(which, b, splat_word(0u)));
    word entry = gather_word(pair_entries, first);
    real scale = gather(pair_scales, first);
    scatter_where(which, pair_entries, first, gather_word(pair_entries, second));
    scatter_where(which, pair_scales, first, gather(pair_scales, second));
    scatter_where(which, pair_entries, second, entry);
    scatter_where(which, pair_scales, second, scale);
}

FUNCTION void close_pairs_kernel(Launch launch, uint item) {
    word count = load_word(pair_count, item);
    if (world_sleeps()) {
        return;
    }
    word kept = splat_word(0u);
    if (any_lane(count > 0u)) {
        Corners own = load_corners(leaf_corners, item);
        vec4 mine = load4(leaf_traits, item);
        LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
            mask wanted =
                (count > rank) &
                comes_close(launch, listed_pair(launch, item, own, rank, count > rank), mine);
            if (any_lane(wanted & (kept != rank))) {
                swap_pairs(launch, item, kept, splat_word(rank), wanted & (kept != rank));
            }
            kept += bits_if(wanted, 1u);
        }
    }
    store_word(close_count, item, kept);
}
