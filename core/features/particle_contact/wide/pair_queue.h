/* Queues of pairs of particles, which keep vectors full.
 *
 * Particles differ too much in how many neighbours they have for a lane to keep to one particle. So
 * pairs wait in a queue, and are taken a vector at a time. */
#ifndef TRICOT_PARTICLE_CONTACT_WIDE_PAIR_QUEUE_H
#define TRICOT_PARTICLE_CONTACT_WIDE_PAIR_QUEUE_H

#include <stddef.h>

#define PAIR_QUEUE_LENGTH 256u

/* Pairs of slots. */
typedef struct {
    uint own[PAIR_QUEUE_LENGTH + 2 * LANES];
    uint other[PAIR_QUEUE_LENGTH + 2 * LANES];
} PairQueue;

FUNCTION word word_at(const uint *words) {
    return *(const loose_word *)words;
}

#if LANES == 8
/* For each set of lanes, as bits: the numbers of its lanes, a byte each. */
#define LANE_BYTE(set, lane)                                                                       \
    ((uint64_t)((set) >> (lane)&1) * (lane) << 8 * __builtin_popcount((set) % (1 << (lane))))
#define LANE_BYTES(set)                                                                            \
    (LANE_BYTE(set, 1) | LANE_BYTE(set, 2) | LANE_BYTE(set, 3) | LANE_BYTE(set, 4) |               \
     LANE_BYTE(set, 5) | LANE_BYTE(set, 6) | LANE_BYTE(set, 7))
#define SETS_4(i) LANE_BYTES(i), LANE_BYTES((i) + 1), LANE_BYTES((i) + 2), LANE_BYTES((i) + 3)
#define SETS_16(i) SETS_4(i), SETS_4((i) + 4), SETS_4((i) + 8), SETS_4((i) + 12)
#define SETS_64(i) SETS_16(i), SETS_16((i) + 16), SETS_16((i) + 32), SETS_16((i) + 48)
static const uint64_t lanes_of_set[256] = {SETS_64(0), SETS_64(64), SETS_64(128), SETS_64(192)};
#endif

/* Appends the chosen lanes, and returns how many they are. It may write a whole vector. */
FUNCTION uint append_lanes(uint *queue, mask which, word values) {
#if LANES == 16
    *(loose_word *)queue =
        (word)_mm512_mask_compress_epi32((__m512i)values, lane_bits(which), (__m512i)values);
    return (uint)__builtin_popcount(lane_bits(which));
#elif LANES == 8
    const __m256i order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(lanes_of_set[lane_bits(which)]));
    *(loose_word *)queue = (word)_mm256_permutevar8x32_epi32((__m256i)values, order);
    return (uint)__builtin_popcount(lane_bits(which));
#else
    uint count = 0;
    for (uint lane = 0; lane < LANES; lane++) {
        queue[count] = values[lane];
        count -= (uint)which[lane];
    }
    return count;
#endif
}

/* Returns the new length of a queue that held `count` pairs. */
FUNCTION uint append_pairs(PairQueue *queue, uint count, mask which, word own, word other) {
    append_lanes(queue->own + count, which, own);
    return count + append_lanes(queue->other + count, which, other);
}

/* Follows the pairs with two vectors of copies of the first. */
FUNCTION void pad_queue(PairQueue *queue, uint count) {
    for (size_t at = count; count > 0 && at < count + 2 * LANES; at += LANES) {
        *(loose_word *)(queue->own + at) = splat_word(queue->own[0]);
        *(loose_word *)(queue->other + at) = splat_word(queue->other[0]);
    }
}

#endif
