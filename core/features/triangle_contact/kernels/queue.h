/* A short queue, for each leaf, of the partner leaves that its traversal of the BVH has found.
 *
 * Lanes traverse the BVH together but overlap different leaves. Queueing those lets every lane then
 * work on a pair of its own. When a queue is emptied depends on the other lanes; no result does.
 *
 * Culling leaves the queue as it is, and gives a set of ranks, with a bit for each partner that
 * still has pairs. */
#ifndef TRICOT_TRIANGLE_CONTACT_QUEUE_H
#define TRICOT_TRIANGLE_CONTACT_QUEUE_H

#include "core/features/triangle_contact/kernels/candidates.h"
#include "core/features/triangle_contact/kernels/culling.h"

/* The queues of a block of leaves lie together, by rank and then by leaf. After their partners come
 * the codes that culling has left of each. */
#define queue_place(item, rank)                                                                    \
    (((item) / BLOCK_SLOTS * (2u * QUEUE_LENGTH) + (rank)) * BLOCK_SLOTS + (item) % BLOCK_SLOTS)
#define codes_place(item, rank) queue_place(item, (rank) + QUEUE_LENGTH)

/* How far a traversal has come. */
typedef struct {
    uint node; /* to go on from, or NO_INDEX */
    word queued;
} Search;

FUNCTION Search search_from(uint node) {
    Search search;
    search.node = node;
    search.queued = splat_word(0u);
    return search;
}

FUNCTION word own_cloth(Launch launch, uint item) {
    return truncated(as_leaf_traits(load4(leaf_traits, item)).cloth);
}

/* Needs room in every lane, since it writes past the end of a queue that does not grow: that costs
 * less than a branch. Returns the new length. A partner with no candidate pair is left out. */
FUNCTION word enqueue(Launch launch, uint item, Leaf own, word cloth, word queued, uint partner,
                      mask which) {
    mask wanted = which & (candidate_codes(own, fetch_leaf(launch, partner)) != 0u) &
                  cloths_meet(launch, cloth, splat_word(leaf_cloth(partner)));
    scatter_word(partners, queue_place(lane_items(item), queued), splat_word(partner));
    return queued + bits_if(wanted, 1u);
}

FUNCTION bool has_room(word queued) {
    return !any_lane(queued == QUEUE_LENGTH);
}

typedef struct {
    word leaf;
    Leaf at;
    word codes;
} Partner;

/* A lane that is not live gets its own leaf, and no codes. */
FUNCTION Partner partner_at(Launch launch, word leaf, word rank, mask live) {
    Partner partner;
    partner.leaf = choose_word(live, gather_word(partners, queue_place(leaf, rank)), leaf);
    partner.at = as_leaf(gather_corners(leaf_corners, partner.leaf));
    partner.codes =
        choose_word(live, gather_word(partners, codes_place(leaf, rank)), splat_word(0u));
    return partner;
}

/* The pair that each lane has reached in its queue, and where to go on from. */
typedef struct {
    word ranks;   /* the partners that are left */
    word untried; /* the codes of the first, as a mask */
    mask live;
    word partner;
    word code;
    Pair pair;
} Cursor;

FUNCTION Cursor cursor_at(Launch launch, uint item, word ranks, word untried) {
    Partner partner = partner_at(launch, lane_items(item), lowest_bit(ranks), ranks != 0u);
    word codes = partner.codes & untried;
    Cursor cursor;
    cursor.live = ranks != 0u;
    cursor.partner = partner.leaf;
    cursor.code = lowest_bit(codes);
    cursor.pair = pair_of(as_leaf(load_corners(leaf_corners, item)), partner.at, cursor.code);
    codes &= codes - 1u;
    cursor.untried = choose_word(codes == 0u, splat_word(NO_INDEX), codes);
    cursor.ranks = choose_word(codes == 0u, ranks & (ranks - 1u), ranks);
    return cursor;
}

/* Along the predicted paths of the whole step, or else through this substep. */
FUNCTION SweptTriangle swept_triangle_at(Launch launch, Leaf at, bool whole_step) {
    SweptTriangle swept;
    if (whole_step) {
        swept.from = gather_facet(path_start, at);
        swept.to = gather_facet(path_end, at);
    } else {
        swept.from = gather_facet(start_position, at);
        swept.to = gather_facet(end_position, at);
    }
    return swept;
}

/* Culls the pairs of each queued partner: for the broad phase if `whole_step`, or else for CCD.
 * Its last round culls only what no clamp could bring together, so there the viewer stands still.
 * Returns the ranks that have pairs left. */
FUNCTION word cull_queue(Launch launch, uint item, word queued, bool whole_step) {
    Leaf corners = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    SweptTriangle own = swept_triangle_at(launch, corners, whole_step);
    vec3 viewpoint = own.to.a;
    real blur = splat(0.0f);
    if (has_flag(LAUNCH_LAST)) {
        viewpoint = own.from.a;
        blur = taxicab_length(own.from.a) * ROUNDING;
    }
    Slabs slabs = slabs_of(own, viewpoint);
    word ranks = splat_word(0u);
    LOOP for (uint rank = 0u; any_lane(queued > rank); rank++) {
        word partner = choose_word(queued > rank, load_word(partners, queue_place(item, rank)),
                                   lane_items(item));
        Leaf at = as_leaf(gather_corners(leaf_corners, partner));
        LeafTraits theirs = as_leaf_traits(gather4(leaf_traits, partner));
        real gap = whole_step ? listed_gap(mine, theirs, splat(1.0f))
                              : least_gap(mine, theirs, splat(1.0f));
        word codes = unseparated(candidate_codes(corners, at), slabs,
                                 swept_triangle_at(launch, at, whole_step), gap + blur);
        store_word(partners, codes_place(item, rank), codes);
        ranks |= bits_if(codes != 0u, 1u << rank);
    }
    return ranks;
}

#endif
