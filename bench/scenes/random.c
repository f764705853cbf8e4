/* Knuth's MMIX generator, and the Fisher-Yates shuffle. */
#include "bench/scenes/random.h"

#include <stdlib.h>

uint32_t tc_mmix_next(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*state >> 32);
}

int *tc_shuffled(int count) {
    int *order = calloc((size_t)count, sizeof *order);
    uint64_t state = (uint64_t)count;
    for (int i = 0; order && i < count; i++) {
        const int other = (int)(tc_mmix_next(&state) % (uint32_t)(i + 1));
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

json_t *tc_list_of_nulls(int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append(list, json_null());
    }
    return list;
}
