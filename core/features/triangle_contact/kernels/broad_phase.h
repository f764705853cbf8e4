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

/* A lower bound on the pair's distance along the predicted paths. Once it is above `enough`, no
 * tighter one is sought. */
FUNCTION real predicted_gap(Launch launch, Pair pair, real enough, mask live) {
    Stencil from = gather_stencil(path_start, pair.at);
    Stencil to = gather_stencil(path_end, pair.at);
    Parting start = separating_axis(from, pair.edges, live);
    vec3 axis = start.axis;
    real first = start.gap;
    real later = gap_along(axis, to, pair.edges);
    mask closes = live & (later < min_real(first, enough));
    if (any_lane(closes)) {
        vec3 gaps = turning_gaps(axis, from, to, pair.edges, closes);
        later = choose(closes, max_real(later, min_real(gaps.x, gaps.y)), later);
    }
    return min_real(first, later);
}

/* The scale to list a pair with, or 0 to leave it out. */
FUNCTION real scale_if_wanted(Launch launch, Pair pair, LeafTraits mine, LeafTraits theirs,
                              mask live) {
    real widest = listed_gap(mine, theirs, splat(1.0f));
    real gap = predicted_gap(launch, pair, widest, live);
    real scale = splat(0.0f);
    if (any_lane(live & (gap < widest))) {
        scale = pair_scale(launch, pair, mine, theirs, live & (gap < widest));
        scale = choose(live & (gap < listed_gap(mine, theirs, scale)), scale, splat(0.0f));
    }
    return scale;
}

/* Lists the wanted pairs of the queued partners. Returns how many the leaf has found in all. */
FUNCTION word list_queued(Launch launch, uint item, word queued, word so_far) {
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    word found = so_far;
    word rank = splat_word(0u);
    word untried = splat_word(NO_INDEX);
    LOOP while (any_lane(rank < queued)) {
        Cursor cursor = cursor_at(launch, item, queued, rank, untried);
        real scale = scale_if_wanted(launch, cursor.pair, mine,
                                     as_leaf_traits(gather4(leaf_traits, cursor.partner)),
                                     cursor.live & (found <= fetch(bvh_size, BVH_CAPACITY)));
        mask fits = (scale > 0.0f) & (found < fetch(bvh_size, BVH_CAPACITY));
        word place = list_place(launch, item, found);
        scatter_where(fits, pair_entries, place, cursor.partner * PAIR_CODES + cursor.code);
        scatter_where(fits, pair_scales, place, scale);
        found += bits_if(scale > 0.0f, 1u);
        rank = cursor.rank;
        untried = cursor.untried;
    }
    return found;
}

/* A leaf stops looking at the first pair that does not fit. */
FUNCTION void broad_phase_kernel(Launch launch, uint item) {
    Aabb from = gather_aabb(launch, lane_items(item), 0u);
    Aabb to = gather_aabb(launch, lane_items(item), 1u);
    uint capacity = fetch(bvh_size, BVH_CAPACITY);
    word found = load_word(pair_count, item); /* its crossings */
    uint node = bvh_root(launch);
    LOOP while (node != NO_INDEX) {
        word queued = splat_word(0u);
        LOOP while (node != NO_INDEX && has_room(queued)) {
            mask near =
                (found <= capacity) & moving_aabbs_may_overlap(from, fetch_aabb(launch, node, 0u),
                                                               to, fetch_aabb(launch, node, 1u));
            if (node < leaf_count(launch) && any_lane(near)) {
                queued = enqueue(launch, item, queued, node, near);
            }
            node = next_node(launch, node, any_lane(near));
        }
        if (any_lane(queued > 0u)) {
            found = list_queued(launch, item, cull_queue(launch, item, queued, true), found);
        }
    }
    word lost = bits_if(found > capacity, 1u);
    store_word(pair_count, item, found - lost);
    store_word(overflowed, item, lost);
}
