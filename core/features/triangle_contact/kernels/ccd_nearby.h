/* For each leaf: one round of CCD on the pairs near it that the broad phase cannot vouch for.
 *
 * In the first round, an unlisted pair is safe if its two leaves have deviated alike from their
 * predicted paths, to within their slack: the broad phase left that much room. So an acceleration
 * that neighbours share costs nothing. Other pairs, and all those of a leaf whose list overflowed,
 * are found in the BVH and tested.
 *
 * A clamp changes a motion that other pairs were tested with, so each later round takes the leaves
 * that the round before it clamped.
 *
 * If clamps are still spreading, the last round gives a separating plane to every pair that some
 * clamp could bring together. No clamp can carry a point across a plane, so nothing is left to test
 * after it. A pair whose plane clamps a point joins its particles into one region, and clamp_motion
 * heeds this round only in the regions that the round before it clamped. Every other region keeps
 * the motions that it was last tested with, and the pairs between regions are safe under any clamp.
 */
#include "core/features/triangle_contact/kernels/ccd.h"
#include "core/features/triangle_contact/kernels/join.h"
#include "core/features/triangle_contact/kernels/queue.h"
#include "core/features/triangle_contact/kernels/work.h"

FUNCTION void join_pair(Launch launch, Pair pair, mask which) {
    LOOP for (uint other = 0u; other < 3u && any_lane(which); other++) {
        join_regions(launch, pair.at.d, corner_at(as_leaf(pair.at), splat_word(other)), which);
    }
}

/* The pair's own least gap is costly to find, so the test is first tried with the largest
 * possible. */
FUNCTION void ccd_pair(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs, mask live) {
    Stencil from = gather_stencil(start_position, pair.at);
    Parting start = separating_axis(from, pair.edges, live);
    Stencil to = gather_stencil(end_position, pair.at);
    real least = least_gap(mine, theirs, splat(1.0f));
    mask unsafe = live;
    if (!has_flag(LAUNCH_LAST)) {
        unsafe = live & negated(stays_apart(start, to, pair.edges, least));
    }
    if (any_lane(unsafe)) {
        least = least_gap(mine, theirs, pair_scale(launch, pair, mine, theirs, unsafe));
        unsafe = unsafe & (least > 0.0f);
        if (!has_flag(LAUNCH_LAST)) {
            unsafe = may_cross(start, from, to, pair.edges, least, unsafe);
        }
    }
    if (any_lane(unsafe)) {
        mask clamps = clamp_pair(launch, pair, start, from, least, unsafe);
        if (has_flag(LAUNCH_LAST)) {
            join_pair(launch, pair, clamps);
        }
    }
}

FUNCTION mask was_clamped(Launch launch, word slot) {
    return gather_word(clamp_stamp, slot) == ARGUMENT_STAMP - 1u;
}

FUNCTION mask has_clamped_corner(Launch launch, Leaf at) {
    return was_clamped(launch, at.a) | was_clamped(launch, at.b) | was_clamped(launch, at.c);
}

/* Whether this round must test all of a leaf's nearby pairs, however little it has deviated. */
FUNCTION mask needs_ccd(Launch launch, word leaf, Leaf at) {
    mask unchecked = leaf != NO_INDEX;
    if (has_flag(LAUNCH_FIRST)) {
        unchecked = gather_word(overflowed, leaf) != 0u;
    } else if (!has_flag(LAUNCH_LAST)) {
        unchecked = has_clamped_corner(launch, at);
    }
    return unchecked;
}

/* Returns how many pairs it tested. */
FUNCTION word ccd_queued(Launch launch, uint item, word queued) {
    word tested = splat_word(0u);
    word rank = splat_word(0u);
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(rank < queued)) {
        Cursor cursor = cursor_at(launch, item, queued, rank, untried);
        ccd_pair(launch, cursor.pair, as_leaf_traits(load4(leaf_traits, item)),
                 as_leaf_traits(gather4(leaf_traits, cursor.partner)), cursor.live);
        rank = cursor.rank;
        untried = cursor.untried;
        tested += bits_if(cursor.live, 1u);
    }
    return tested;
}

/* False only if, on every axis, any deviation in one AABB is within the two slacks of any in the
 * other. The AABBs come shrunk by those slacks, so each must end before the other starts. */
FUNCTION mask deviate_apart(Aabb own, Aabb theirs) {
    return negated(none_above(theirs.high, own.low) & none_above(own.high, theirs.low));
}

/* Returns the work that it did. */
FUNCTION word ccd_in_bvh(Launch launch, uint item, mask awake, mask unchecked) {
    word work = splat_word(0u);
    Aabb swept = gather_aabb(launch, lane_items(item), 0u);
    Aabb deviation = gather_aabb(launch, lane_items(item), 1u);
    uint node = bvh_root(launch);
    LOOP while (node != NO_INDEX) {
        word queued = splat_word(0u);
        LOOP while (node != NO_INDEX && has_room(queued)) {
            mask near = awake & aabbs_overlap(swept, fetch_aabb(launch, node, 0u));
            mask deviates = no_lanes();
            if (has_flag(LAUNCH_FIRST) && any_lane(near)) {
                deviates = deviate_apart(deviation, fetch_aabb(launch, node, 1u));
            }
            near = near & (unchecked | deviates);
            if (node < leaf_count(launch) && any_lane(near)) {
                /* Where each leaf would find the other, only the earlier one tests their pairs. */
                mask mutual =
                    (splat_word(fetch(leaf_held, node)) == 0u) &
                    (deviates | needs_ccd(launch, splat_word(node), fetch_leaf(launch, node)));
                queued = enqueue(launch, item, queued, node,
                                 near & ((lane_items(item) < node) | negated(mutual)));
            }
            node = next_node(launch, node, any_lane(near));
        }
        if (any_lane(queued > 0u)) {
            work += queued * WORK_OF_PARTNER +
                    ccd_queued(launch, item, cull_queue(launch, item, queued, false));
        }
    }
    return work;
}

/* The last round's work is counted only where there is trouble, which may be in another cloth. */
FUNCTION void ccd_nearby_kernel(Launch launch, uint item) {
    bool first = has_flag(LAUNCH_FIRST);
    if ((!first && fetch(last_clamp, 0u) != ARGUMENT_STAMP - 1u)) {
        return;
    }
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    mask awake = load_word(leaf_held, item) == 0u;
    mask unchecked = awake & needs_ccd(launch, lane_items(item), own);
    mask counts = awake;
    if (has_flag(LAUNCH_LAST)) {
        counts = has_clamped_corner(launch, own);
        LOOP for (uint corner = 0u; corner < 3u && any_lane(counts); corner++) {
            word slot = corner_at(own, splat_word(corner));
            join_regions(launch, slot, splat_word(TROUBLE), was_clamped(launch, slot));
        }
    }
    if (first || any_lane(unchecked)) {
        add_work(item,
                 choose_word(counts, ccd_in_bvh(launch, item, awake, unchecked), splat_word(0u)));
    }
}
