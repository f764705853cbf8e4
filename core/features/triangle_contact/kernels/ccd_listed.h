/* For each leaf: runs CCD on its listed pairs, and clamps those that may cross in this substep. */
#include "core/features/triangle_contact/kernels/ccd.h"

FUNCTION void ccd_listed_kernel(Launch launch, uint item) {
    word count =
        choose_word(load_word(leaf_held, item) != 0u, splat_word(0u), load_word(pair_count, item));
    if (!any_lane(count > 0u)) {
        return;
    }
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        ListedPair listed = listed_pair(launch, item, own, rank, count > rank);
        Pair pair = listed.pair;
        Stencil from = gather_stencil(start_position, pair.at);
        Parting start = separating_axis(from, pair.edges, listed.scale > 0.0f);
        real least = least_gap(mine, listed.traits, listed.scale);
        mask unsafe = may_cross(start, from, gather_stencil(end_position, pair.at), pair.edges,
                                least, listed.scale > 0.0f);
        if (any_lane(unsafe)) {
            clamp_pair(launch, pair, start, from, least, unsafe);
        }
    }
}
