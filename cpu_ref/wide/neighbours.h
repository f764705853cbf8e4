/* Particle self-collision with full vectors.
 *
 * Particles differ too much in how many candidates and neighbours they have for a lane to keep to
 * one particle. So pairs wait in queues, and each test takes a vector of those that passed the
 * test before. A loop of tests only notes its verdicts: a store whose place hangs on one would hold
 * up the next vector's loads. */
#ifndef TRICOT_CPU_WIDE_NEIGHBOURS_H
#define TRICOT_CPU_WIDE_NEIGHBOURS_H

#include "cpu_ref/atomics.h"

#ifndef ATOMIC_ADD
#define ATOMIC_ADD(buffer, index, value, before)                                                   \
    ((before) = add_atomically(&BUFFER(buffer)[index], value), (void)(before))
#endif

#include "core/kernels/common/count.h"
#include "core/kernels/common/neighbour_list.h"

#define BACKLOG_LENGTH 256u
#define QUEUE_VECTORS (BACKLOG_LENGTH / LANES + 1)

/* Appends the chosen lanes, and returns how many they are. It may write a whole vector. */
FUNCTION uint append_lanes(uint *queue, mask which, word values) {
#ifdef __AVX512F__
    const __mmask16 chosen = _mm512_movepi32_mask((__m512i)which);
    *(loose_word *)queue =
        (word)_mm512_mask_compress_epi32((__m512i)values, chosen, (__m512i)values);
    return (uint)__builtin_popcount(chosen);
#else
    uint count = 0;
    _Pragma("GCC unroll 8") for (uint lane = 0; lane < LANES; lane++) {
        queue[count] = values[lane];
        count -= (uint)which[lane];
    }
    return count;
#endif
}

/* Pairs of slots. */
typedef struct {
    uint count;
    uint own[BACKLOG_LENGTH + 2 * LANES];
    uint other[BACKLOG_LENGTH + 2 * LANES];
} PairQueue;

FUNCTION word word_at(const uint *words) {
    return *(const loose_word *)words;
}

FUNCTION void append_pairs(PairQueue *queue, uint *count, mask which, word own, word other) {
    append_lanes(queue->own + *count, which, own);
    *count += append_lanes(queue->other + *count, which, other);
}

/* Fills the last vector with copies of the first pair. */
FUNCTION void pad_queue(PairQueue *queue, uint count) {
    queue->count = count;
    if (count > 0) {
        *(loose_word *)(queue->own + count) = splat_word(queue->own[0]);
        *(loose_word *)(queue->other + count) = splat_word(queue->other[0]);
    }
}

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

FUNCTION void keep_strangers(Launch launch, uint cloth, PairQueue *queue) {
    mask verdicts[QUEUE_VECTORS];
    for (uint done = 0; done < queue->count; done += LANES) {
        const Kinship kinship =
            kinship_of(launch, cloth, word_at(queue->own + done), word_at(queue->other + done));
        verdicts[done / LANES] = may_be_strangers(launch, cloth, kinship);
    }
    filter_queue(queue, verdicts);
}

FUNCTION void keep_meetings(Launch launch, uint cloth, PairQueue *queue) {
    mask verdicts[QUEUE_VECTORS];
    for (uint done = 0; done < queue->count; done += LANES) {
        const word own = word_at(queue->own + done);
        const word other = word_at(queue->other + done);
        verdicts[done / LANES] =
            may_meet(launch, cloth, own, other, kinship_of(launch, cloth, own, other));
    }
    filter_queue(queue, verdicts);
}

static void judge_candidates(Launch launch, NeighbourSearch *search, uint count) {
    PairQueue *queue = &search->queue;
    pad_queue(queue, count);
    keep_strangers(launch, cloth_of(search->item), queue);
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
            verdicts[i] = within_search(own, load4(member_points, ranges->starts[i])) &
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

static void find_neighbours_by_pair(const Bindings *bindings, uint32_t first, uint32_t end) {
    const Bindings local = *bindings;
    Launch launch = &local;
    NeighbourSearch search;
    EntryRanges ranges;
    for (search.item = first; search.item < end; search.item += LANES) {
        store_elements(search.points, mid_step_point(launch, search.item));
        *(loose_word *)search.found = splat_word(0u);
        list_ranges(launch, load_word(bucket_of, search.item), &ranges);
        search_ranges(launch, &search, &ranges);
        const word dropped = close_lists(launch, search.item, word_at(search.found));
        for (uint lane = 0; lane < LANES && any_lane(dropped != 0u); lane++) {
            add_to_counter(launch, COUNTER_DROPPED, dropped[lane]);
        }
    }
}

/* The queue holds particles of one cloth, and each one's neighbours in the order of its list. */
static void push_pairs(Launch launch, uint cloth, PairQueue *queue, uint count) {
    quad pushes[BACKLOG_LENGTH + LANES];
    pad_queue(queue, count);
    for (uint done = 0; done < queue->count; done += LANES) {
        const uint *own = queue->own + done;
        const uint *other = queue->other + done;
#define LISTED(buffer, slots) gather_listed(BUFFER(buffer), slots)
#define LISTED_PARTICLE(slots)                                                                     \
    make_particle(xyz(LISTED(position, slots)), xyz(LISTED(displacement, slots)))
        store_elements(pushes + done,
                       push_of_neighbour(launch, cloth, LISTED_PARTICLE(own),
                                         LISTED(contact_traits, own), LISTED_PARTICLE(other),
                                         LISTED(contact_traits, other)));
    }
    quad *sums = (quad *)BUFFER(separation);
    for (uint i = 0; i < queue->count; i++) {
        sums[queue->own[i]] += pushes[i];
    }
}

static void self_contact_by_pair(const Bindings *bindings, uint32_t first, uint32_t end) {
    const Bindings local = *bindings;
    Launch launch = &local;
    PairQueue queue;
    uint waiting = 0;
    for (uint item = first; item < end; item += LANES) {
        const word count = load_word(neighbour_count, item);
        store4(separation, item, extended(zero3(), splat(0.0f)));
        for (uint rank = 0; any_lane(count > rank); rank++) {
            append_pairs(&queue, &waiting, count > rank, lane_items(item),
                         load_word(neighbours, rank * LAUNCH_ARGUMENT + item));
            if (waiting + LANES > BACKLOG_LENGTH) {
                push_pairs(launch, cloth_of(item), &queue, waiting);
                waiting = 0;
            }
        }
        if (item + LANES == end || cloth_of(item + LANES) != cloth_of(item)) {
            push_pairs(launch, cloth_of(item), &queue, waiting);
            waiting = 0;
        }
    }
}

#endif
