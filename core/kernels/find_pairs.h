/* For each leaf: lists the pairs that may come into contact along the foreseen
 * paths. Every other pair keeps the least gap and the slack of both leaves. */
#include "core/kernels/common/sift.h"

/* A distance that the pair is sure to keep. Past `enough` it need not be the best one. */
FUNCTION real foreseen_gap(Launch launch, Pair pair, real enough, mask live) {
    Figure from = gather_figure(path_start, pair.at);
    Figure to = gather_figure(path_end, pair.at);
    vec3 axis = parting_axis(from, pair.edges);
    real first = gap_along(axis, from, pair.edges);
    real later = gap_along(axis, to, pair.edges);
    mask closes = live & (later < lesser(first, enough));
    if (any_lane(closes)) {
        vec3 gaps = turning_gaps(axis, from, to, pair.edges);
        later = choose(closes, greater(later, lesser(gaps.x, gaps.y)), later);
    }
    return lesser(first, later);
}

/* The scale to list a pair with, or 0 to leave it out. */
FUNCTION real scale_if_wanted(Launch launch, Pair pair, vec4 mine, vec4 theirs, mask live) {
    real widest = listed_gap(mine, theirs, splat(1.0f));
    real gap = foreseen_gap(launch, pair, widest, live);
    real scale = splat(0.0f);
    if (any_lane(live & (gap < widest))) {
        scale = pair_scale(launch, pair, mine, theirs);
        scale = choose(live & (gap < listed_gap(mine, theirs, scale)), scale, splat(0.0f));
    }
    return scale;
}

/* Returns how many pairs have been found. */
FUNCTION word list_queued(Launch launch, uint item, word queued, word so_far) {
    vec4 mine = load4(leaf_traits, item);
    word found = so_far;
    word rank = splat_word(0u);
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(rank < queued)) {
        Cursor cursor = cursor_at(launch, item, queued, rank, untried);
        real scale =
            scale_if_wanted(launch, cursor.pair, mine, gather4(leaf_traits, cursor.partner),
                            cursor.live & (found <= fetch(tree_size, TREE_CAPACITY)));
        mask fits = (scale > 0.0f) & (found < fetch(tree_size, TREE_CAPACITY));
        word place = queue_place(launch, item, found);
        scatter_where(fits, pair_entries, place, cursor.partner * PAIR_CODES + cursor.code);
        scatter_where(fits, pair_scales, place, scale);
        found += bits_if(scale > 0.0f, 1u);
        rank = cursor.rank;
        untried = cursor.untried;
    }
    return found;
}

/* A leaf stops looking at the first pair that does not fit. */
FUNCTION void find_pairs_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Box from = gather_box(launch, lane_items(item), 0u);
    Box to = gather_box(launch, lane_items(item), 1u);
    uint capacity = fetch(tree_size, TREE_CAPACITY);
    word found = splat_word(0u);
    uint node = tree_root(launch);
    LOOP while (node != NO_INDEX) {
        word queued = splat_word(0u);
        LOOP while (node != NO_INDEX && has_room(queued)) {
            mask near = (found <= capacity) & boxes_may_meet(from, fetch_box(launch, node, 0u), to,
                                                             fetch_box(launch, node, 1u));
            if (node < leaf_count(launch) && any_lane(near)) {
                queued = enqueue(launch, item, queued, node, near);
            }
            node = next_node(launch, node, any_lane(near));
        }
        if (any_lane(queued > 0u)) {
            found = list_queued(launch, item, sift_queue(launch, item, queued, true), found);
        }
    }
    word lost = bits_if(found > capacity, 1u);
    store_word(pair_count, item, found - lost);
    store_word(overflowed, item, lost);
}
