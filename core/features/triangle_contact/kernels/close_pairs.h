/* For each leaf: brings to the front of its list the pairs that are close enough to touch in this
 * iteration, so that the solves can leave the rest alone. */
#include "core/features/triangle_contact/kernels/pairs.h"

FUNCTION mask comes_close(Launch launch, ListedPair listed, LeafTraits mine) {
    Stencil from = gather_stencil(position, listed.pair.at);
    Stencil to = stencil_moved(from, gather_stencil(displacement, listed.pair.at), splat(1.0f));
    real gap = gap_along(separating_axis(from, listed.pair.edges), to, listed.pair.edges);
    return gap < max_real(touching_range(mine, listed.traits),
                          (mine.radius + listed.traits.radius) * LISTED_RANGE) *
                     listed.scale;
}

FUNCTION void swap_pairs(Launch launch, uint item, word a, word b, mask which) {
    word first = list_place(launch, item, choose_word(which, a, splat_word(0u)));
    word second = list_place(launch, item, choose_word(which, b, splat_word(0u)));
    word entry = gather_word(pair_entries, first);
    real scale = gather(pair_scales, first);
    scatter_where(which, pair_entries, first, gather_word(pair_entries, second));
    scatter_where(which, pair_scales, first, gather(pair_scales, second));
    scatter_where(which, pair_entries, second, entry);
    scatter_where(which, pair_scales, second, scale);
}

FUNCTION void close_pairs_kernel(Launch launch, uint item) {
    word count = load_word(pair_count, item);
    word kept = splat_word(0u);
    if (any_lane(count > 0u)) {
        Leaf own = as_leaf(load_corners(leaf_corners, item));
        LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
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
