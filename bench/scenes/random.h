/* Random numbers that are the same on every platform, and lists that are filled in random order. */
#ifndef TRICOT_BENCH_SCENES_RANDOM_H
#define TRICOT_BENCH_SCENES_RANDOM_H

#include <jansson.h>
#include <stdint.h>

uint32_t tc_mmix_next(uint64_t *state);

/* The numbers below `count`, or NULL if memory ran out. The caller frees them. */
int *tc_shuffled(int count);

json_t *tc_list_of_nulls(int count);

#endif
