/* Finds the close pairs, with a lane for each listed pair. See worklist.h. */
#include "core/features/triangle_contact/kernels/close_pairs.h"
#include "core/features/triangle_contact/wide/worklist.h"

/* Swaps a pair with the first of its list that is not close. No later pair moves. */
FUNCTION void keep_close(Launch launch, uint leaf, uint rank, float time) {
    const uint kept = fetch(close_count, leaf)++;
    const uint front = kept * leaf_count(launch) + leaf;
    const uint back = rank * leaf_count(launch) + leaf;
    const uint entry = fetch(pair_entries, front);
    const float scale = fetch(pair_scales, front);
    put(pair_entries, front, fetch(pair_entries, back));
    put(pair_scales, front, fetch(pair_scales, back));
    put(pair_entries, back, entry);
    put(pair_scales, back, scale);
    put(contacts, contact_place(leaf, kept, CONTACT_DEPTH), time);
}

static void keep_all_close(Launch launch, Worklist *work) {
    for (uint first = 0; first < work->count; first += LANES) {
        const WorkLanes lanes = work_lanes(work, first);
        const real time =
            contact_time(launch, pair_in_lanes(launch, lanes), gather_traits(launch, lanes.leaf));
        FOR_EACH_BIT(lane, lane_bits(lanes.live & (time >= 0.0f))) {
            keep_close(launch, lanes.leaf[lane], lanes.value[lane], time[lane]);
        }
    }
    work->count = 0;
}

FUNCTION void close_pairs_override(Launch launch, uint first, uint end) {
    Worklist work;
    work.count = 0;
    for (uint item = first; item < end; item += LANES) {
        const word count = active_pairs(item);
        store_word(close_count, item, splat_word(0u));
        for (uint rank = 0; any_lane(count > rank); rank++) {
            add_lanes_to_worklist(&work, item, rank, count > rank);
            if (work.count >= FULL_WORKLIST) {
                keep_all_close(launch, &work);
            }
        }
    }
    keep_all_close(launch, &work);
}
