/* For each leaf: brings to the front of its list the pairs that are close enough to touch in this
 * iteration, so that the solves can leave the rest alone. */
#include "core/features/triangle_contact/kernels/contacts.h"
#include "core/features/triangle_contact/kernels/work.h"

/* When in the substep to take a close pair's nearest points, or -1 if it is not close. That is as
 * late as is sure to be before any crossing. Earlier ones would make a sliding vertex catch on the
 * edge of the next triangle. */
FUNCTION real contact_time(Launch launch, ListedPair listed, LeafTraits mine) {
    mask edges = listed.pair.edges;
    Stencil from = gather_stencil(position, listed.pair.at);
    Stencil to = stencil_moved(from, gather_stencil(displacement, listed.pair.at), splat(1.0f));
    SeparatingAxis start = separating_axis(from, edges, listed.scale > 0.0f);
    real final_gap = gap_along(start.axis, to, edges);
    real range = max_real(touching_range(mine, listed.traits),
                          (mine.radius + listed.traits.radius) * LISTED_RANGE) *
                 listed.scale;
    real time = clamp01(0.9f * start.gap * reciprocal(positive_part(start.gap - final_gap) + TINY));
    return choose(listed.scale < 0.0f, splat(0.0f),
                  choose((final_gap < range) & (start.gap > 0.0f), time, splat(-1.0f)));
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
    word count = active_pairs(item);
    word kept = splat_word(0u);
    if (any_lane(count > 0u)) {
        Leaf own = as_leaf(load_corners(leaf_corners, item));
        LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
        LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
            real time =
                contact_time(launch, listed_pair(launch, item, own, rank, count > rank), mine);
            mask wanted = (count > rank) & (time >= 0.0f);
            scatter_where(wanted, contacts, contact_place(lane_items(item), kept, CONTACT_DEPTH),
                          time);
            if (any_lane(wanted & (kept != rank))) {
                swap_pairs(launch, item, kept, splat_word(rank), wanted & (kept != rank));
            }
            kept += bits_if(wanted, 1u);
        }
    }
    store_word(close_count, item, kept);
}
