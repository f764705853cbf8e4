/* The neighbour search with full vectors: each test takes a vector of the pairs that passed the
 * test before. A loop of tests only notes its verdicts, since a store whose place hangs on one
 * would hold up the next vector's loads. */
#include "core/features/particle_contact/kernels/close_lists.h"
#include "core/features/particle_contact/wide/pair_queue.h"
#include "core/lang/counters.h"

#define QUEUE_VECTORS (BACKLOG_LENGTH / LANES + 1)

/* The search round one vector of particles. */
typedef struct {
    uint item;
    real4 points[LANES];
    uint found[LANES];
    PairQueue queue;
} NeighbourSearch;

FUNCTION void filter_queue(PairQueue *queue, const mask *verdicts) {
    const uint count = queue->count;
    uint kept = 0;
    for (uint done = 0; done < count; done += LANES) {
        append_pairs(queue, &kept, verdicts[done / LANES] & (lane_items(done) < count),
                     word_at(queue->own + done), word_at(queue->other + done));
    }
    pad_queue(queue, kept);
}

FUNCTION void keep_beyond_weave(Launch launch, uint cloth, PairQueue *queue) {
    mask verdicts[QUEUE_VECTORS];
    for (uint done = 0; done < queue->count; done += LANES) {
        const RestDistances rest =
            rest_distances(launch, cloth, word_at(queue->own + done), word_at(queue->other + done));
        verdicts[done / LANES] = beyond_weave(launch, cloth, rest);
    }
    filter_queue(queue, verdicts);
}

FUNCTION void keep_meetings(Launch launch, uint cloth, PairQueue *queue) {
    mask verdicts[QUEUE_VECTORS];
    for (uint done = 0; done < queue->count; done += LANES) {
        const word own = word_at(queue->own + done);
        const word other = word_at(queue->other + done);
        verdicts[done / LANES] =
            may_meet(launch, cloth, own, other, rest_distances(launch, cloth, own, other)) &
            shares_level(launch, cloth, other);
    }
    filter_queue(queue, verdicts);
}

static void judge_candidates(Launch launch, NeighbourSearch *search, uint count) {
    PairQueue *queue = &search->queue;
    pad_queue(queue, count);
    keep_beyond_weave(launch, cloth_of(search->item), queue);
    keep_meetings(launch, cloth_of(search->item), queue);
    for (uint i = 0; i < queue->count; i++) {
        list_neighbour(launch, queue->own[i], search->found[queue->own[i] - search->item]++,
                       queue->other[i]);
    }
}

/* The entries of the hash round each particle. A run that passes the table's end makes two. */
typedef struct {
    uint count;
    uint lanes[19 * LANES];
    uint starts[19 * LANES];
    uint ends[19 * LANES];
} EntryRanges;

FUNCTION void append_ranges(EntryRanges *ranges, uint *count, word lanes, word starts, word ends) {
    append_lanes(ranges->lanes + *count, starts < ends, lanes);
    append_lanes(ranges->starts + *count, starts < ends, starts);
    *count += append_lanes(ranges->ends + *count, starts < ends, ends);
}

FUNCTION void list_ranges(Launch launch, word bucket, EntryRanges *ranges) {
    const word buckets = splat_word(bucket_mask(launch) + 1);
    const word none = splat_word(0u);
    const mask filed = bucket != NO_INDEX;
    word starts[18];
    word ends[18];
    uint runs = 0;
    for (uint run = 0; run < 9 && any_lane(filed); run++) {
        const word first = first_of_run(launch, bucket, run);
        const mask wraps = first + 3u > buckets;
        starts[runs] = gather_word(bucket_start, first);
        ends[runs++] = gather_word(bucket_start, choose_word(wraps, buckets, first + 3u));
        if (any_lane(wraps)) {
            starts[runs] = none;
            ends[runs++] =
                gather_word(bucket_start, choose_word(wraps, first + 3u - buckets, none));
        }
    }
    uint count = 0;
    for (uint run = 0; run < runs; run++) {
        append_ranges(ranges, &count, lane_items(0), starts[run],
                      choose_word(filed, ends[run], none));
    }
    ranges->count = count;
}

/* Takes the first vector off each range. */
FUNCTION void shorten_ranges(EntryRanges *ranges) {
    uint kept = 0;
    for (uint done = 0; done < ranges->count; done += LANES) {
        const mask live = lane_items(done) < ranges->count;
        append_ranges(ranges, &kept, word_at(ranges->lanes + done),
                      word_at(ranges->starts + done) + LANES,
                      choose_word(live, word_at(ranges->ends + done), splat_word(0u)));
    }
    ranges->count = kept;
}

FUNCTION void search_ranges(Launch launch, NeighbourSearch *search, EntryRanges *ranges) {
    mask verdicts[18 * LANES];
    uint waiting = 0;
    for (; ranges->count > 0; shorten_ranges(ranges)) {
        for (uint i = 0; i < ranges->count; i++) {
            const real4 *point = &search->points[ranges->lanes[i]];
            const vec4 own =
                make4(splat(point->x), splat(point->y), splat(point->z), splat(point->w));
            verdicts[i] = within_search(as_search_point(own),
                                        as_search_point(load4(member_points, ranges->starts[i]))) &
                          (lane_items(ranges->starts[i]) < ranges->ends[i]);
        }
        for (uint i = 0; i < ranges->count; i++) {
            *(loose_word *)(search->queue.own + waiting) =
                splat_word(search->item + ranges->lanes[i]);
            waiting += append_lanes(search->queue.other + waiting, verdicts[i],
                                    load_word(members, ranges->starts[i]));
            if (waiting > BACKLOG_LENGTH) {
                judge_candidates(launch, search, waiting);
                waiting = 0;
            }
        }
    }
    judge_candidates(launch, search, waiting);
}

FUNCTION void find_neighbours_override(Launch launch, uint32_t first, uint32_t end) {
    NeighbourSearch search;
    EntryRanges ranges;
    for (search.item = first; search.item < end; search.item += LANES) {
        store_elements(search.points, pack_search_point(mid_step_point(launch, search.item)));
        *(loose_word *)search.found = found_before(launch, search.item);
        list_ranges(launch, load_word(bucket_of, search.item), &ranges);
        search_ranges(launch, &search, &ranges);
        const word dropped = close_lists(launch, search.item, word_at(search.found));
        for (uint lane = 0; lane < LANES && any_lane(dropped != 0u); lane++) {
            add_to_counter(launch, COUNTER_DROPPED, dropped[lane]);
        }
    }
}
