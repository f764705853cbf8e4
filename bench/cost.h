/* Counts what scenes would ask of a GPU, and predicts a time from the counts. */
#ifndef TRICOT_BENCH_COST_H
#define TRICOT_BENCH_COST_H

#include "bench/load.h"

#include <jansson.h>

/* Adds `costs` to a document of results: for the fused and the plain shape, or with `one_shape` for
 * that of the options. With no names it counts the scenes that have targets, and judges those. */
tricot_status tc_count_costs(const char *const *names, size_t count, const SuiteOptions *options,
                             bool one_shape, json_t *document, tricot_error *error);

#endif
