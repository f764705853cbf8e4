/* Groups values by a small key in linear time, keeping their order: a counting sort.
 *
 * Open it, tally every key, seal it, then drop in every value in the order wanted. */
#ifndef TRICOT_CORE_BASE_BUCKETS_H
#define TRICOT_CORE_BASE_BUCKETS_H

#include "core/base/host.h"

/* Once it is full, key k holds values[start[k]] up to values[start[k + 1]]. */
typedef struct {
    uint32_t keys;
    uint32_t *start;
    uint32_t *values;
} Buckets;

static inline void buckets_close(Host *host, Buckets *buckets) {
    tc_free(host, buckets->start);
    tc_free(host, buckets->values);
    *buckets = (Buckets){0};
}

static inline tricot_status buckets_open(Host *host, Buckets *buckets, uint32_t keys,
                                         size_t values) {
    buckets->keys = keys;
    buckets->start = tc_allocate(host, (size_t)keys + 2, sizeof *buckets->start);
    buckets->values = tc_allocate(host, values, sizeof *buckets->values);
    if (!buckets->start || !buckets->values) {
        buckets_close(host, buckets);
        return TRICOT_ERROR_MEMORY;
    }
    return TRICOT_OK;
}

static inline void buckets_tally(Buckets *buckets, uint32_t key) {
    buckets->start[key + 2]++;
}

/* Leaves each key's start one place up, where dropping advances it to the next key's start. */
static inline void buckets_seal(Buckets *buckets) {
    for (uint32_t key = 0; key < buckets->keys; key++) {
        buckets->start[key + 2] += buckets->start[key + 1];
    }
}

static inline void buckets_drop(Buckets *buckets, uint32_t key, uint32_t value) {
    buckets->values[buckets->start[key + 1]++] = value;
}

static inline uint32_t bucket_length(const Buckets *buckets, uint32_t key) {
    return buckets->start[key + 1] - buckets->start[key];
}

#endif
