/* For each leaf: one round of CCD on the pairs near it that the broad phase cannot vouch for.
 *
 * In the first round, an unlisted pair is safe if its two leaves have deviated alike from their
 * predicted paths, to within their slack: the broad phase left that much room. So an acceleration
 * that neighbours share costs nothing. Other pairs, and all those of a leaf whose list overflowed,
 * are found in the BVH and tested.
 *
 * A clamp changes a motion that other pairs were tested with, so each later round takes the leaves
 * that the round before it clamped. If clamps are still spreading, the last round gives a
 * separating plane to every pair whose swept AABBs overlap. No clamp can carry a point across a
 * plane, so nothing is left to test after it. */
#include "core/features/triangle_contact/kernels/ccd.h"
#include "core/features/triangle_contact/kernels/queue.h"

/* The pair's own least gap is costly to find, so the test is first tried with the largest
 * possible. */
FUNCTION void ccd_pair(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs, mask live) {
    Stencil from = gather_stencil(start_position, pair.at);
    Stencil to = gather_stencil(end_position, pair.at);
    vec3 axis = separating_axis(from, pair.edges);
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
        clamp_pair(launch, pair, axis, from, least, unsafe);
    }
}

/* Whether this round must test all of a leaf's nearby pairs, however little it has deviated. */
FUNCTION mask needs_ccd(Launch launch, word leaf, Leaf at) {
    mask unchecked = leaf != NO_INDEX;
    if (has_flag(LAUNCH_FIRST)) {
        unchecked = gather_word(overflowed, leaf) != 0u;
    } else if (!has_flag(LAUNCH_LAST)) {
        uint before = ARGUMENT_STAMP - 1u;
        unchecked = (gather_word(clamp_stamp, at.a) == before) |
                    (gather_word(clamp_stamp, at.b) == before) |
                    (gather_word(clamp_stamp, at.c) == before);
    }
    return unchecked;
}

FUNCTION void ccd_queued(Launch launch, uint item, word queued) {
    word rank = splat_word(0u);
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(rank < queued)) {
        Cursor cursor = cursor_at(launch, item, queued, rank, untried);
        ccd_pair(launch, cursor.pair, as_leaf_traits(load4(leaf_traits, item)),
                 as_leaf_traits(gather4(leaf_traits, cursor.partner)), cursor.live);
        rank = cursor.rank;
        untried = cursor.untried;
    }
}

/* False only if, on every axis, any deviation in one AABB is within the two slacks of any in the
 * other. The AABBs come shrunk by those slacks, so each must end before the other starts. */
FUNCTION mask deviate_apart(Aabb own, Aabb theirs) {
    return negated(none_above(theirs.high, own.low) & none_above(own.high, theirs.low));
}

FUNCTION void ccd_in_bvh(Launch launch, uint item, mask unchecked) {
    Aabb swept = gather_aabb(launch, lane_items(item), 0u);
    Aabb deviation = gather_aabb(launch, lane_items(item), 1u);
    uint node = bvh_root(launch);
    LOOP while (node != NO_INDEX) {
        word queued = splat_word(0u);
        LOOP while (node != NO_INDEX && has_room(queued)) {
            mask near = aabbs_overlap(swept, fetch_aabb(launch, node, 0u));
            mask deviates = no_lanes();
            if (has_flag(LAUNCH_FIRST) && any_lane(near)) {
                deviates = deviate_apart(deviation, fetch_aabb(launch, node, 1u));
            }
            near = near & (unchecked | deviates);
            if (node < leaf_count(launch) && any_lane(near)) {
                /* Where each leaf would find the other, only the earlier one tests their pairs. */
                mask mutual =
                    deviates | needs_ccd(launch, splat_word(node), fetch_leaf(launch, node));
                queued = enqueue(launch, item, queued, node,
                                 near & ((lane_items(item) < node) | negated(mutual)));
            }
            node = next_node(launch, node, any_lane(near));
        }
        if (any_lane(queued > 0u)) {
            ccd_queued(launch, item, cull_queue(launch, item, queued, false));
        }
    }
}

FUNCTION void ccd_nearby_kernel(Launch launch, uint item) {
    bool first = has_flag(LAUNCH_FIRST);
    if ((!first && fetch(last_clamp, 0u) != ARGUMENT_STAMP - 1u)) {
        return;
    }
    mask unchecked = needs_ccd(launch, lane_items(item), as_leaf(load_corners(leaf_corners, item)));
    if (first || any_lane(unchecked)) {
        ccd_in_bvh(launch, item, unchecked);
    }
}
