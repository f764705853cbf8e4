/* The broad phase. A lane takes a leaf through the BVH and the culling by its own axes. Few
 * partners are left after that, so each of those, and then each of their pairs, gets a lane. See
 * worklist.h. */
#include "core/features/triangle_contact/kernels/broad_phase.h"
#include "core/features/triangle_contact/wide/worklist.h"

FUNCTION void list_pair(Launch launch, uint leaf, uint entry, float scale) {
    if (fetch(pair_count, leaf) == fetch(bvh_size, BVH_CAPACITY)) {
        put(overflowed, leaf, 1u);
        return;
    }
    const uint place = fetch(pair_count, leaf)++ * leaf_count(launch) + leaf;
    put(pair_entries, place, entry);
    put(pair_scales, place, scale);
}

/* Its values are entries of the leaves' lists. */
static void list_all(Launch launch, Worklist *pairs) {
    for (uint first = 0; first < pairs->count; first += LANES) {
        const WorkLanes lanes = work_lanes(pairs, first);
        const ListedPair listed = listed_as(
            launch, as_leaf(gather_corners(leaf_corners, lanes.leaf)), lanes.value, splat(1.0f));
        const real scale = scale_if_wanted(launch, listed.pair, gather_traits(launch, lanes.leaf),
                                           listed.traits, lanes.live);
        FOR_EACH_BIT(lane, lane_bits(scale > 0.0f)) {
            list_pair(launch, lanes.leaf[lane], lanes.value[lane], scale[lane]);
        }
    }
    pairs->count = 0;
}

/* Its values are ranks in the leaves' queues. */
static void cull_all(Launch launch, Worklist *work) {
    Worklist pairs;
    pairs.count = 0;
    for (uint first = 0; first < work->count; first += LANES) {
        const WorkLanes lanes = work_lanes(work, first);
        const mask live = lanes.live & (gather_word(overflowed, lanes.leaf) == 0u);
        const Partner partner = partner_at(launch, lanes.leaf, lanes.value, live);
        const word codes =
            any_lane(live) ? culled_by_partner(launch, lanes.leaf, partner) : partner.codes;
        FOR_EACH_BIT(lane, lane_bits(codes != 0u)) {
            FOR_EACH_BIT(code, codes[lane]) {
                add_to_worklist(&pairs, lanes.leaf[lane], partner.leaf[lane] * PAIR_CODES + code);
            }
        }
        if (pairs.count >= FULL_WORKLIST) {
            list_all(launch, &pairs);
        }
    }
    list_all(launch, &pairs);
    work->count = 0;
}

FUNCTION void broad_phase_override(Launch launch, uint first, uint end) {
    Worklist work;
    work.count = 0;
    for (uint item = first; item < end; item += LANES) {
        store_word(overflowed, item, splat_word(0u));
        for (uint node = bvh_root(launch); node != NO_INDEX;) {
            const Search search = fill_queue(launch, item, node, load_word(overflowed, item) == 0u);
            if (any_lane(search.queued > 0u)) {
                const word ranks = cull_queue(launch, item, search.queued, true);
                FOR_EACH_BIT(lane, lane_bits(ranks != 0u)) {
                    FOR_EACH_BIT(rank, ranks[lane]) {
                        add_to_worklist(&work, item + lane, rank);
                    }
                }
            }
            node = search.node;
            /* A search that goes on will write over its queues. */
            if (work.count >= FULL_WORKLIST || node != NO_INDEX) {
                cull_all(launch, &work);
            }
        }
    }
    cull_all(launch, &work);
}
