/* For each leaf: the broad phase, which lists the pairs that may come into contact in this step.
 *
 * It assumes that each particle keeps its velocity, and narrows the search three times: by the
 * AABBs of the BVH, by culling whole triangles, and by a separating axis for each pair that is
 * left.
 *
 * Invariant: unless a leaf's list overflowed, each of its unlisted pairs stays further apart, along
 * the predicted paths, than its least gap plus the slack of both leaves, less rounding. ccd_nearby
 * relies on that. */
#include "core/features/triangle_contact/kernels/queue.h"

/* The scale to list a pair with, or 0 to leave it out. A pair is left out if the starting axis, or
 * else the turning axis, keeps it far enough apart along the predicted paths. Its scale is costly
 * to find, so the largest possible is tried first. */
FUNCTION real scale_if_wanted(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs,
                              mask live) {
    Stencil from = gather_stencil(path_start, pair.at);
    Stencil to = gather_stencil(path_end, pair.at);
    SeparatingAxis start = separating_axis(from, pair.edges, live);
    real gap = min_real(start.gap, gap_along(start.axis, to, pair.edges));
    mask near = live & (gap < listed_gap(mine, theirs, splat(1.0f)));
    real scale = splat(0.0f);
    if (any_lane(near)) {
        scale = pair_scale(launch, pair, mine, theirs, near);
        real enough = listed_gap(mine, theirs, scale);
        near = near & (scale > 0.0f) & (gap < enough);
        mask closes = near & (start.gap >= enough);
        if (any_lane(closes)) {
            vec3 gaps = turning_gaps(start.axis, from, to, pair.edges, closes);
            near = near & negated(closes & (gaps.x >= enough) & (gaps.y >= enough));
        }
    }
    return choose(near, scale, splat(0.0f));
}

/* Momentum is kept only if both leaves list a pair, so both cull by the axes of both. This takes
 * the partner's, and returns the codes that are left. */
FUNCTION word culled_by_partner(Launch launch, word leaf, Partner partner) {
    SweptTriangle own =
        swept_triangle_at(launch, as_leaf(gather_corners(leaf_corners, leaf)), true);
    SweptTriangle other = swept_triangle_at(launch, partner.at, true);
    real gap = listed_gap(as_leaf_traits(gather4(leaf_traits, leaf)),
                          as_leaf_traits(gather4(leaf_traits, partner.leaf)), splat(1.0f));
    return mirrored(unseparated(mirrored(partner.codes), slabs_of(other, other.to.a), own, gap));
}

/* Returns those of the ranks that still have pairs. */
FUNCTION word cull_by_partners(Launch launch, uint item, word ranks) {
    word leaf = lane_items(item);
    word kept = splat_word(0u);
    LOOP for (word left = ranks; any_lane(left != 0u); left &= left - 1u) {
        word rank = lowest_bit(left);
        word codes = culled_by_partner(launch, leaf, partner_at(launch, leaf, rank, left != 0u));
        scatter_where(codes != 0u, partners, codes_place(leaf, rank), codes);
        kept |= choose_word(codes != 0u, left & (0u - left), splat_word(0u));
    }
    return kept;
}

/* Lists the wanted pairs of a set of ranks. Returns how many the leaf has found in all. */
FUNCTION word list_queued(Launch launch, uint item, word culled, word so_far) {
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    word found = so_far;
    word ranks = culled;
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(ranks != 0u)) {
        Cursor cursor = cursor_at(launch, item, ranks, untried);
        real scale = scale_if_wanted(launch, cursor.pair, mine,
                                     as_leaf_traits(gather4(leaf_traits, cursor.partner)),
                                     cursor.live & (found <= fetch(bvh_size, BVH_CAPACITY)));
        mask fits = (scale > 0.0f) & (found < fetch(bvh_size, BVH_CAPACITY));
        word place = list_place(launch, item, found);
        scatter_where(fits, pair_entries, place, cursor.partner * PAIR_CODES + cursor.code);
        scatter_where(fits, pair_scales, place, scale);
        found += bits_if(scale > 0.0f, 1u);
        ranks = cursor.ranks;
        untried = cursor.untried;
    }
    return found;
}

/* Traverses the BVH from the node `start`, to its end or until a lane's queue is full. */
FUNCTION Search fill_queue(Launch launch, uint item, uint start, mask looking) {
    Aabb from = own_aabb(launch, item, 0u);
    Aabb to = own_aabb(launch, item, 1u);
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    word cloth = own_cloth(launch, item);
    uint leaves = leaf_count(launch);
    Search search = search_from(start);
    bool room = true;
    LOOP while (search.node != NO_INDEX && room) {
        uint node = search.node;
        mask near = looking & moving_aabbs_may_overlap(from, fetch_aabb(launch, node, 0u), to,
                                                       fetch_aabb(launch, node, 1u));
        if (node < leaves && any_lane(near)) {
            search.queued = enqueue(launch, item, own, cloth, search.queued, node, near);
            room = has_room(search.queued);
        }
        search.node = next_node(launch, node, any_lane(near));
    }
    return search;
}

/* A leaf stops looking at the first pair that does not fit. */
FUNCTION void broad_phase_kernel(Launch launch, uint item) {
    uint capacity = fetch(bvh_size, BVH_CAPACITY);
    word found = load_word(pair_count, item); /* its crossings */
    uint node = bvh_root(launch);
    LOOP while (node != NO_INDEX) {
        Search search = fill_queue(launch, item, node, found <= capacity);
        if (any_lane(search.queued > 0u)) {
            word ranks = cull_queue(launch, item, search.queued, true);
            found = list_queued(launch, item, cull_by_partners(launch, item, ranks), found);
        }
        node = search.node;
    }
    word lost = bits_if(found > capacity, 1u);
    store_word(pair_count, item, found - lost);
    store_word(overflowed, item, lost);
}
