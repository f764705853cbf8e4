/* For each leaf: tests the pairs near it that no list vouches for, and walls off those that may
 * cross. The argument stamps the round.
 *
 * In the first round, unlisted pairs are safe while their leaves have strayed alike, to within
 * their slack, so a speed or an acceleration that neighbours share costs nothing. A cut endangers
 * the pairs round it, so each later round takes the leaves that the one before it cut. If cuts are
 * still spreading then, the last round walls off every pair, which needs no round after it. */
#include "core/kernels/common/sift.h"
#include "core/kernels/common/walls.h"

/* The pair's own least gap is dear to find, so it is first tried with the widest. */
FUNCTION void guard_pair(Launch launch, Pair pair, vec4 mine, vec4 theirs, mask live) {
    Figure from = gather_figure(outset, pair.at);
    Figure to = gather_figure(heading, pair.at);
    vec3 axis = parting_axis(from, pair.edges);
    real least = least_gap(mine, theirs, splat(1.0f));
    mask unsafe = live & (gap_along(axis, from, pair.edges) > 0.0f);
    if (!has_flag(LAUNCH_LAST)) {
        unsafe = unsafe & (gap_along(axis, to, pair.edges) < least);
    }
    if (any_lane(unsafe)) {
        least = least_gap(mine, theirs, pair_scale(launch, pair, mine, theirs));
        unsafe = unsafe & (least > 0.0f);
        if (!has_flag(LAUNCH_LAST)) {
            unsafe = may_cross(axis, from, to, pair.edges, least, unsafe);
        }
        wall_off(launch, pair, axis, from, least, unsafe);
    }
}

/* Whether none of a leaf's pairs can be taken on trust in this round. */
FUNCTION mask in_doubt(Launch launch, word leaf, Corners at) {
    mask doubtful = leaf != NO_INDEX;
    if (has_flag(LAUNCH_FIRST)) {
        doubtful = gather_word(overflowed, leaf) != 0u;
    } else if (!has_flag(LAUNCH_LAST)) {
        uint before = LAUNCH_ARGUMENT - 1u;
        doubtful = (gather_word(cut_stamp, at.a) == before) |
                   (gather_word(cut_stamp, at.b) == before) |
                   (gather_word(cut_stamp, at.c) == before);
    }
    return doubtful;
}

FUNCTION void guard_queued(Launch launch, uint item, word queued) {
    word rank = splat_word(0u);
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(rank < queued)) {
        Cursor cursor = cursor_at(launch, item, queued, rank, untried);
        guard_pair(launch, cursor.pair, load4(leaf_traits, item),
                   gather4(leaf_traits, cursor.partner), cursor.live);
        rank = cursor.rank;
        untried = cursor.untried;
    }
}

FUNCTION mask stray_apart(Box own, Box theirs) {
    return negated(none_above(theirs.high, own.low) & none_above(own.high, theirs.low));
}

FUNCTION void guard_in_tree(Launch launch, uint item, mask doubtful) {
    Box swept = gather_box(launch, lane_items(item), 0u);
    Box strayed = gather_box(launch, lane_items(item), 1u);
    uint node = tree_root(launch);
    LOOP while (node != NO_INDEX) {
        word queued = splat_word(0u);
        LOOP while (node != NO_INDEX && has_room(queued)) {
            mask near = boxes_meet(swept, fetch_box(launch, node, 0u));
            mask strays = no_lanes();
            if (has_flag(LAUNCH_FIRST) && any_lane(near)) {
                strays = stray_apart(strayed, fetch_box(launch, node, 1u));
            }
            near = near & (doubtful | strays);
            if (node < leaf_count(launch) && any_lane(near)) {
                /* Where both leaves would see to their pairs, the earlier one does. */
                mask mutual = strays | in_doubt(launch, splat_word(node), fetch_leaf(launch, node));
                queued = enqueue(launch, item, queued, node,
                                 near & ((lane_items(item) < node) | negated(mutual)));
            }
            node = next_node(launch, node, any_lane(near));
        }
        if (any_lane(queued > 0u)) {
            guard_queued(launch, item, sift_queue(launch, item, queued, false));
        }
    }
}

FUNCTION void guard_nearby_kernel(Launch launch, uint item) {
    bool first = has_flag(LAUNCH_FIRST);
    if (world_sleeps() || (!first && fetch(last_cut, 0u) != LAUNCH_ARGUMENT - 1u)) {
        return;
    }
    mask doubtful = in_doubt(launch, lane_items(item), load_corners(leaf_corners, item));
    if (first || any_lane(doubtful)) {
        guard_in_tree(launch, item, doubtful);
    }
}
