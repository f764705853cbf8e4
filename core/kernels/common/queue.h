/* A short queue for each leaf of the partners that its walk of the tree has met.
 *
 * Lanes walk the tree together but meet different leaves. Queueing those lets every lane then work
 * on a pair of its own. When a queue is emptied depends on the other lanes; no result does. */
#ifndef TRICOT_KERNELS_QUEUE_H
#define TRICOT_KERNELS_QUEUE_H

#include "core/kernels/common/candidates.h"

FUNCTION word queue_place(Launch launch, uint item, word rank) {
    return rank * leaf_count(launch) + lane_items(item);
}

/* Returns the new length. A partner with no candidate pair is left out. */
FUNCTION word enqueue(Launch launch, uint item, word queued, uint partner, mask which) {
    word codes = candidate_codes(load_corners(leaf_corners, item), fetch_leaf(launch, partner));
    mask wanted = which & (codes != 0u);
    scatter_where(wanted, partners, queue_place(launch, item, queued), splat_word(partner));
    return queued + bits_if(wanted, 1u);
}

/* Sifting keeps a partner's codes here, behind the whole queue. */
FUNCTION word codes_place(Launch launch, uint item, word rank) {
    return queue_place(launch, item, rank + QUEUE_LENGTH);
}

/* A lane whose queue has ended gets its own leaf, which has no pairs with itself. */
FUNCTION word partner_at(Launch launch, uint item, word queued, word rank) {
    word place = queue_place(launch, item, choose_word(rank < queued, rank, splat_word(0u)));
    return choose_word(rank < queued, gather_word(partners, place), lane_items(item));
}

FUNCTION bool has_room(word queued) {
    return !any_lane(queued == QUEUE_LENGTH);
}

/* The pair that each lane has come to in its queue. */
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
    Corners own = load_corners(leaf_corners, item);
    Corners theirs = gather_corners(leaf_corners, cursor.partner);
    word place = codes_place(launch, item, choose_word(cursor.live, rank, splat_word(0u)));
    word codes = choose_word(cursor.live, gather_word(partners, place) & untried, splat_word(0u));
    cursor.code = first_code(codes);
    cursor.pair = pair_of(own, theirs, cursor.code);
    codes &= codes - 1u;
    cursor.untried = choose_word(codes == 0u, splat_word(NO_INDEX), codes);
    cursor.rank = rank + bits_if(cursor.live & (codes == 0u), 1u);
    return cursor;
}

#endif
