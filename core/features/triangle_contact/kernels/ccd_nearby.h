/* For each leaf: one round of CCD on the pairs near it that the broad phase cannot vouch for.
 *
 * In the first round, an unlisted pair is safe if its two leaves have deviated alike from their
 * predicted paths, to within their slack: the broad phase left that much room. So an acceleration
 * that neighbours share costs nothing. Other pairs, and all those of a leaf whose list overflowed,
 * are found in the BVH and tested. Of two leaves that have deviated apart, one at least is off its
 * path by more than its own slack. So only such leaves search, and the rest look only for held
 * leaves, which cannot.
 *
 * A clamp changes a motion that other pairs were tested with, so each later round takes the leaves
 * that the round before it clamped.
 *
 * If clamps are still spreading, the last round gives a separating plane to every pair that some
 * clamp could bring together. No clamp can carry a point across a plane, so nothing is left to test
 * after it. A pair whose plane clamps a point joins its particles into one region, and clamp_motion
 * heeds this round only in the regions that the round before it clamped. Every other region keeps
 * the motions that it was last tested with, and the pairs between regions are safe under any
 * clamp. */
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
    SeparatingAxis start = separating_axis(from, pair.edges, live);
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
FUNCTION word ccd_queued(Launch launch, uint item, word culled) {
    word tested = splat_word(0u);
    word ranks = culled;
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(ranks != 0u)) {
        Cursor cursor = cursor_at(launch, item, ranks, untried);
        ccd_pair(launch, cursor.pair, as_leaf_traits(load4(leaf_traits, item)),
                 as_leaf_traits(gather4(leaf_traits, cursor.partner)), cursor.live);
        ranks = cursor.ranks;
        untried = cursor.untried;
        tested += bits_if(cursor.live, 1u);
    }
    return tested;
}

FUNCTION Bounds fetch_deviation(Launch launch, uint node) {
    return make_bounds(fetch_aabb(launch, node, 1u), splat(fetch_least(launch, node, 1u)));
}

FUNCTION mask holds_a_leaf(Launch launch, uint node) {
    return splat(fetch_least(launch, node, 0u)) != 0.0f;
}

/* False only if any deviation in one AABB is within the two slacks of any in the other. A node's
 * AABB is no smaller than its leaves', nor its slack greater, so it is true of a node if it is of a
 * leaf below. A leaf with NaN in its AABB has a slack of NaN, for which it is true, though its
 * ancestors' need not be: the guarantee is for a finite state. */
FUNCTION mask deviate_apart(Bounds own, Bounds theirs) {
    vec3 up = minus(theirs.box.high, own.box.low);
    vec3 down = minus(own.box.high, theirs.box.low);
    vec3 furthest = make3(max_real(up.x, down.x), max_real(up.y, down.y), max_real(up.z, down.z));
    real slack = own.least + theirs.least;
    return negated(squared(furthest) + TINY < slack * magnitude(slack));
}

/* Two leaves for which this is false are within their two slacks of each other, by the triangle
 * inequality. */
FUNCTION mask is_off_path(Bounds deviation) {
    return deviate_apart(deviation, make_bounds(make_aabb(zero3(), zero3()), splat(0.0f)));
}

/* Whether each lane must test its pairs with a leaf that it has found. Where each would find the
 * other, only the earlier one does. */
FUNCTION mask tests_partner(Launch launch, uint item, uint partner, mask deviates) {
    mask mutual = (deviates & is_off_path(fetch_deviation(launch, partner))) |
                  needs_ccd(launch, splat_word(partner), fetch_leaf(launch, partner));
    return holds_a_leaf(launch, partner) | (lane_items(item) < partner) | negated(mutual);
}

/* What each lane seeks in the BVH. */
typedef struct {
    mask awake;
    mask unchecked; /* it tests every leaf near it */
    mask searches;  /* it tests those that it has deviated from, even if they are not held */
    Bounds deviation;
} Seeking;

/* Traverses the BVH from the node `start`, to its end or until a lane's queue is full. */
FUNCTION Search seek_partners(Launch launch, uint item, uint start, Seeking seeking) {
    Aabb swept = own_aabb(launch, item, 0u);
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    word cloth = own_cloth(launch, item);
    uint leaves = leaf_count(launch);
    Search search = search_from(start);
    bool room = true;
    LOOP while (search.node != NO_INDEX && room) {
        uint node = search.node;
        mask near = seeking.awake & aabbs_overlap(swept, fetch_aabb(launch, node, 0u));
        mask deviates = no_lanes();
        if (has_flag(LAUNCH_FIRST) && any_lane(near)) {
            deviates = deviate_apart(seeking.deviation, fetch_deviation(launch, node)) &
                       (seeking.searches | holds_a_leaf(launch, node));
        }
        near = near & (seeking.unchecked | deviates);
        if (node < leaves && any_lane(near)) {
            search.queued = enqueue(launch, item, own, cloth, search.queued, node,
                                    near & tests_partner(launch, item, node, deviates));
            room = has_room(search.queued);
        }
        search.node = next_node(launch, node, any_lane(near));
    }
    return search;
}

/* Returns the work that it did. */
FUNCTION word ccd_in_bvh(Launch launch, uint item, mask awake, mask unchecked) {
    Seeking seeking;
    seeking.awake = awake;
    seeking.unchecked = unchecked;
    seeking.deviation = gather_bounds(launch, lane_items(item), 1u);
    seeking.searches = unchecked | is_off_path(seeking.deviation);
    word work = splat_word(0u);
    uint node = NO_INDEX;
    if (any_lane(awake & (seeking.searches | holds_a_leaf(launch, bvh_root(launch))))) {
        node = bvh_root(launch);
    }
    LOOP while (node != NO_INDEX) {
        Search search = seek_partners(launch, item, node, seeking);
        if (any_lane(search.queued > 0u)) {
            work += search.queued * WORK_OF_PARTNER +
                    ccd_queued(launch, item, cull_queue(launch, item, search.queued, false));
        }
        node = search.node;
    }
    return work;
}

/* The last round's work is counted only where there is trouble, which may be in another cloth. */
FUNCTION void ccd_nearby_kernel(Launch launch, uint item) {
    bool first = has_flag(LAUNCH_FIRST);
    if (!first && fetch(last_clamp, OFFSET_BVH) != ARGUMENT_STAMP - 1u) {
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
