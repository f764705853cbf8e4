/* Queues of pairs of particles, which keep vectors full.
 *
 * Particles differ too much in how many candidates and neighbours they have for a lane to keep to
 * one particle. So pairs wait in a queue, and are taken a vector at a time. */
#ifndef TRICOT_PARTICLE_CONTACT_WIDE_PAIR_QUEUE_H
#define TRICOT_PARTICLE_CONTACT_WIDE_PAIR_QUEUE_H

#define BACKLOG_LENGTH 256u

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

#endif
