/* A short queue, for each leaf, of the partner leaves that its traversal of the BVH has found.
 *
 * Lanes traverse the BVH together but overlap different leaves. Queueing those lets every lane then
 * work on a pair of its own. When a queue is emptied depends on the other lanes; no result does. */
#ifndef TRICOT_TRIANGLE_CONTACT_QUEUE_H
#define TRICOT_TRIANGLE_CONTACT_QUEUE_H

#include "core/features/triangle_contact/kernels/candidates.h"
#include "core/features/triangle_contact/kernels/culling.h"

/* Returns the new length. A partner with no candidate pair is left out. */
FUNCTION word enqueue(Launch launch, uint item, word queued, uint partner, mask which) {
    word codes =
        candidate_codes(as_leaf(load_corners(leaf_corners, item)), fetch_leaf(launch, partner));
    word cloth = truncated(as_leaf_traits(load4(leaf_traits, item)).cloth);
    mask wanted =
        which & (codes != 0u) & cloths_meet(launch, cloth, splat_word(leaf_cloth(partner)));
    scatter_where(wanted, partners, list_place(launch, item, queued), splat_word(partner));
    return queued + bits_if(wanted, 1u);
}

/* Culling keeps each partner's remaining codes here, after the whole queue. */
FUNCTION word codes_place(Launch launch, uint item, word rank) {
    return list_place(launch, item, rank + QUEUE_LENGTH);
}

/* A lane whose queue has ended gets its own leaf, which has no pairs with itself. */
FUNCTION word partner_at(Launch launch, uint item, word queued, word rank) {
    word place = list_place(launch, item, choose_word(rank < queued, rank, splat_word(0u)));
    return choose_word(rank < queued, gather_word(partners, place), lane_items(item));
}

FUNCTION bool has_room(word queued) {
    return !any_lane(queued == QUEUE_LENGTH);
}

/* The pair that each lane has reached in its queue, and where to go on from. */
typedef struct {
    word rank;    /* of the partner that comes next */
    word untried; /* its codes, as a mask */
    mask live;
    word partner;
    word code;
    Pair pair;
} Cursor;

FUNCTION Cursor cursor_at(Launch launch, uint item, word queued, word rank, word untried) {
    Cursor cursor;
    cursor.live = rank < queued;
    cursor.partner = partner_at(launch, item, queued, rank);
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    Leaf theirs = as_leaf(gather_corners(leaf_corners, cursor.partner));
    word place = codes_place(launch, item, choose_word(cursor.live, rank, splat_word(0u)));
    word codes = choose_word(cursor.live, gather_word(partners, place) & untried, splat_word(0u));
    cursor.code = first_code(codes);
    cursor.pair = pair_of(own, theirs, cursor.code);
    codes &= codes - 1u;
    cursor.untried = choose_word(codes == 0u, splat_word(NO_INDEX), codes);
    cursor.rank = rank + bits_if(cursor.live & (codes == 0u), 1u);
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
 * Drops partners with no pair left, and returns the new length. */
FUNCTION word cull_queue(Launch launch, uint item, word queued, bool whole_step) {
    Leaf corners = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    SweptTriangle own = swept_triangle_at(launch, corners, whole_step);
    SeparatingAxes axes = separating_axes(own.from);
    SweptTriangle viewer = own;
    real blur = splat(0.0f);
    if (has_flag(LAUNCH_LAST)) {
        viewer = standing(own.from);
        blur = taxicab(own.from.a) * ROUNDING;
    }
    word kept = splat_word(0u);
    LOOP for (uint rank = 0u; any_lane(queued > rank); rank++) {
        word partner = partner_at(launch, item, queued, splat_word(rank));
        Leaf at = as_leaf(gather_corners(leaf_corners, partner));
        LeafTraits theirs = as_leaf_traits(gather4(leaf_traits, partner));
        SweptTriangle other = swept_triangle_at(launch, at, whole_step);
        real gap = whole_step ? listed_gap(mine, theirs, splat(1.0f))
                              : least_gap(mine, theirs, splat(1.0f));
        word codes =
            unseparated(candidate_codes(corners, at), axes, viewer, own, other, gap + blur);
        /* Momentum is kept only if both leaves list a pair, so both use the axes of both. */
        if (whole_step && any_lane(codes != 0u)) {
            codes = mirrored(
                unseparated(mirrored(codes), separating_axes(other.from), other, other, own, gap));
        }
        scatter_where(codes != 0u, partners, list_place(launch, item, kept), partner);
        scatter_where(codes != 0u, partners, codes_place(launch, item, kept), codes);
        kept += bits_if(codes != 0u, 1u);
    }
    return kept;
}

#endif
