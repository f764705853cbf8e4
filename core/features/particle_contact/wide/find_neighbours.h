/* The neighbour search on vectors.
 *
 * Consecutive entries of the spatial hash lie in a few buckets, so their particles have most of
 * their candidates in common. Each lane takes one entry, and each candidate is tested against all
 * lanes at once. A test runs over a whole batch and keeps, without a branch, what any lane
 * passes. */
#include "core/features/particle_contact/kernels/neighbour_list.h"

#include <stddef.h>

#define BATCH_LENGTH 128u
/* Candidates are listed in bundles, with a bit of a word for each. */
#define BUNDLE_LENGTH 32u
#define FAN_CHUNK 12u

/* The search round one vector of entries. */
typedef struct {
    Seeker own;
    word bucket;
    mask filed;
    uint found[LANES];
    uint entries[BATCH_LENGTH]; /* the batch: candidates in reach of some lane */
    uint offsets[BATCH_LENGTH]; /* the run_offset at which each was found */
} NeighbourSearch;

/* The candidates of a batch that some lane may yet list. */
typedef struct {
    uint count;
    uint places[BATCH_LENGTH]; /* in the batch */
    uint slots[BATCH_LENGTH];
    mask meets[BATCH_LENGTH];
    mask doubtful[BATCH_LENGTH]; /* where triangles_decide */
} Shortlist;

/* Candidates lie all over the buffers of slots. In a short loop, their cache misses overlap. */
FUNCTION void prefetch_batch(Launch launch, const NeighbourSearch *search, uint batch) {
    for (uint i = 0; i < batch; i++) {
        const uint other = fetch(members, search->entries[i]);
        __builtin_prefetch(&fetch(rest_position, other));
        __builtin_prefetch(&fetch(displacement, other));
    }
}

/* Returns the lanes that have a doubtful candidate. */
FUNCTION mask shortlist_batch(Launch launch, const NeighbourSearch *search, uint batch,
                              Shortlist *list) {
    mask any_doubt = no_lanes();
    uint count = 0;
    for (uint i = 0; i < batch; i++) {
        const uint other = fetch(members, search->entries[i]);
        const HashPoint theirs = member_point(launch, search->entries[i]);
        const RestDistances rest = rest_distances(launch, search->own, other);
        const mask meets =
            beyond_weave(search->own, rest) & passes_near(launch, search->own, other, theirs, rest);
        list->places[count] = i;
        list->slots[count] = other;
        list->meets[count] = meets;
        list->doubtful[count] = meets & triangles_decide(rest);
        any_doubt |= meets & triangles_decide(rest);
        count += any_lane(meets);
    }
    list->count = count;
    return any_doubt;
}

/* Gathers the next triangles of each lane's fan, and returns how many. A fan that has ended gives
 * NO_INDEX for its corners. */
FUNCTION uint gather_fans(Launch launch, word entry, word end, Corners faces[FAN_CHUNK]) {
    uint count = 0;
    for (; count < FAN_CHUNK && any_lane(entry < end); entry += 1u) {
        const Corners at = gather_corners(triangle_corners, fan_face(launch, entry, entry < end));
        const word ended = bits_if(entry >= end, NO_INDEX);
        faces[count++] = make_corners(at.a | ended, at.b | ended, at.c | ended, ended);
    }
    return count;
}

/* As share_a_triangle, with one walk round the fans for all candidates. */
FUNCTION void strike_off_corners(Launch launch, mask asked, word own, Shortlist *list) {
    word entry = gather_word(fan_start, own);
    const word end = choose_word(asked, gather_word(fan_end, own), entry);
    for (; any_lane(entry < end); entry += FAN_CHUNK) {
        Corners faces[FAN_CHUNK];
        const uint count = gather_fans(launch, entry, end, faces);
        for (uint i = 0; i < list->count; i++) {
            mask shared = no_lanes();
            for (uint face = 0; face < count; face++) {
                shared |= among_corners(faces[face], list->slots[i]);
            }
            list->meets[i] &= ~(shared & list->doubtful[i]);
        }
    }
}

/* The lanes whose own search of 27 cells would have come to a candidate. */
FUNCTION mask in_own_cells(Launch launch, const NeighbourSearch *search, uint place, uint other) {
    const uint origin = fetch(bucket_of, other) - search->offsets[place];
    return search->filed & ((mask)((origin - search->bucket) & bucket_mask(launch)) < 3) &
           in_level(launch, other, search->own.level);
}

/* How many of a bundle's slots are below each. It reads and writes whole vectors. */
FUNCTION void rank_slots(const uint *slots, uint count, uint ranks[BUNDLE_LENGTH]) {
    for (uint done = 0; done < count; done += LANES) {
        const mask own = (mask) * (const loose_word *)(slots + done);
        mask below = no_lanes();
        for (uint i = 0; i < count; i++) {
            below -= own > (int32_t)slots[i];
        }
        *(loose_word *)(ranks + done) = (word)below;
    }
}

/* Each lane takes its neighbours in order of slot, so that an insertion seldom moves another. */
FUNCTION void list_bundle(Launch launch, NeighbourSearch *search, const Shortlist *list, uint first,
                          uint count) {
    uint ranks[BUNDLE_LENGTH];
    uint ranked[BUNDLE_LENGTH]; /* a candidate that two runs found has one rank */
    rank_slots(list->slots + first, count, ranks);
    word chosen = splat_word(0u);
    for (uint i = 0; i < count; i++) {
        const uint other = list->slots[first + i];
        const mask meets =
            list->meets[first + i] & in_own_cells(launch, search, list->places[first + i], other);
        ranked[ranks[i]] = other;
        chosen |= bits_if(may_collide(launch, meets, search->own, other), 1u << ranks[i]);
    }
    for (uint lanes = lane_bits(chosen != 0u); lanes != 0; lanes &= lanes - 1) {
        const int lane = __builtin_ctz(lanes);
        const uint own = search->own.slot[lane];
        uint found = search->found[lane];
        for (uint bits = chosen[lane]; bits != 0; bits &= bits - 1) {
            list_neighbour(launch, own, found++, ranked[__builtin_ctz(bits)]);
        }
        search->found[lane] = found;
    }
}

FUNCTION void judge_batch(Launch launch, NeighbourSearch *search, uint batch) {
    Shortlist list;
    prefetch_batch(launch, search, batch);
    const mask doubtful = shortlist_batch(launch, search, batch, &list);
    if (any_lane(doubtful)) {
        strike_off_corners(launch, doubtful, search->own.slot, &list);
    }
    for (uint done = 0; done < list.count; done += BUNDLE_LENGTH) {
        const uint left = list.count - done;
        list_bundle(launch, search, &list, done, left < BUNDLE_LENGTH ? left : BUNDLE_LENGTH);
    }
}

/* The entries in some buckets of a run. */
typedef struct {
    uint first, end, offset;
} EntryRange;

/* Each run reaches from the first lane's to the last's. One that passes the table's end makes two
 * ranges. Returns how many there are. */
FUNCTION uint list_ranges(Launch launch, word bucket, const uint offsets[9],
                          EntryRange ranges[18]) {
    const uint *starts = BUFFER(bucket_start);
    const uint buckets = bucket_mask(launch) + 1;
    const uint spread = bucket[LANES - 1] - bucket[0] + 3;
    uint count = 0;
    for (uint run = 0; run < 9; run++) {
        const uint first = (bucket[0] + offsets[run]) & (buckets - 1);
        uint end = first + (spread < buckets ? spread : buckets);
        if (end > buckets) {
            ranges[count++] = (EntryRange){0, starts[end - buckets], offsets[run]};
            end = buckets;
        }
        ranges[count++] = (EntryRange){starts[first], starts[end], offsets[run]};
    }
    return count;
}

FUNCTION void search_ranges(Launch launch, NeighbourSearch *search, EntryRange *ranges,
                            uint count) {
    const Seeker own = search->own;
    const real widest = widest_in_level(launch, own.level);
    for (EntryRange *range = ranges; range < ranges + count;) {
        size_t batch = 0;
        while (range < ranges + count && batch < BATCH_LENGTH) {
            const uint room = BATCH_LENGTH - (uint)batch;
            const uint end = range->end - range->first < room ? range->end : range->first + room;
            for (uint entry = range->first; entry < end; entry++) {
                search->entries[batch] = entry;
                search->offsets[batch] = range->offset;
                batch += any_lane(within_reach(own, member_point(launch, entry), widest));
            }
            range->first = end;
            range += end == range->end;
        }
        judge_batch(launch, search, (uint)batch);
    }
}

/* Lanes past the last entry repeat it, and list nothing. */
FUNCTION void open_search(Launch launch, NeighbourSearch *search, uint item, uint end) {
    search->filed = lane_items(item) < end;
    const word entry = choose_word(search->filed, lane_items(item), splat_word(end - 1));
    const word slot = gather_word(members, entry);
    search->own = seeker_at(launch, slot, as_hash_point(gather4(member_points, entry)));
    search->bucket = gather_word(bucket_of, slot);
    *(loose_word *)search->found = gather_word(neighbour_count, slot);
}

FUNCTION void find_neighbours_override(Launch launch, uint32_t first, uint32_t end) {
    const uint filed = end < filed_entries(launch) ? end : filed_entries(launch);
    uint offsets[9];
    for (uint run = 0; run < 9; run++) {
        offsets[run] = run_offset(launch, run);
    }
    NeighbourSearch search;
    for (uint item = first; item < filed; item += LANES) {
        open_search(launch, &search, item, filed);
        EntryRange ranges[18];
        search_ranges(launch, &search, ranges, list_ranges(launch, search.bucket, offsets, ranges));
        for (uint lane = 0; lane < LANES && item + lane < filed; lane++) {
            end_list(launch, search.own.slot[lane], search.found[lane]);
        }
    }
}
