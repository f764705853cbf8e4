/* The 64-bit hash behind state hashes, seeds and the search for twins. */
#ifndef TRICOT_CORE_BASE_MIX_H
#define TRICOT_CORE_BASE_MIX_H

#include <stdint.h>
#include <string.h>

/* Folds a value into a hash with SplitMix64's finaliser. That is a bijection, so changing any one
 * value of a sequence always changes its hash. */
static inline uint64_t mixed(uint64_t hash, uint64_t value) {
    uint64_t z = (hash ^ value) + UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* A quicker and weaker hash of whole 64-bit words, for a search that checks what it finds. It
 * depends on the byte order. */
static inline uint64_t mixed_bytes(uint64_t hash, const void *data, size_t bytes) {
    for (size_t at = 0; at + sizeof hash <= bytes; at += sizeof hash) {
        uint64_t word;
        memcpy(&word, (const char *)data + at, sizeof word);
        hash = ((hash << 27 | hash >> 37) ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return mixed(hash, bytes);
}

#endif
