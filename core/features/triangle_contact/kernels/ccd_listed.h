/* For each leaf: runs CCD on its listed pairs, and clamps those that may cross in this substep.
 *
 * The earlier of a pair's two leaves answers for it, unless that one is held. Either it lists the
 * pair, or its list overflowed, or the invariant of broad_phase.h holds for the pair; ccd_nearby
 * covers the last two. So it does not matter whether the later leaf lists the pair too. */
#include "core/features/triangle_contact/kernels/ccd.h"
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION mask tests_listed(Launch launch, uint item, uint rank, mask live) {
    word partner = entry_at(launch, item, rank, live) / PAIR_CODES;
    return live & ((lane_items(item) < partner) | (gather_word(leaf_held, partner) != 0u));
}

FUNCTION void ccd_listed_pair(Launch launch, ListedPair listed, LeafTraits mine) {
    Pair pair = listed.pair;
    Stencil from = gather_stencil(start_position, pair.at);
    SeparatingAxis start = separating_axis(from, pair.edges, listed.scale > 0.0f);
    real least = least_gap(mine, listed.traits, listed.scale);
    mask unsafe = may_cross(start, from, gather_stencil(end_position, pair.at), pair.edges, least,
                            listed.scale > 0.0f);
    if (any_lane(unsafe)) {
        clamp_pair(launch, pair, start, from, least, unsafe);
    }
}

FUNCTION void ccd_listed_kernel(Launch launch, uint item) {
    word count = active_pairs(item);
    if (!any_lane(count > 0u)) {
        return;
    }
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        mask live = tests_listed(launch, item, rank, count > rank);
        if (any_lane(live)) {
            ccd_listed_pair(launch, listed_pair(launch, item, own, rank, live), mine);
        }
    }
}
