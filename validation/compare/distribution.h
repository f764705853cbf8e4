/* The maximum, RMS and 99th percentile of any number of errors, in constant memory. */
#ifndef TRICOT_VALIDATION_COMPARE_DISTRIBUTION_H
#define TRICOT_VALIDATION_COMPARE_DISTRIBUTION_H

#include <jansson.h>
#include <stdint.h>

enum {
    DISTRIBUTION_BINS = 2048
};

typedef struct Distribution {
    uint64_t count;
    double max;
    double sum_of_squares;
    uint64_t bins[DISTRIBUTION_BINS];
} Distribution;

/* `error` is from 0, and may be infinite. */
void tc_distribution_add(Distribution *distribution, double error);

/* {"max", "rms", "p99"}, or null if nothing was added. The percentile is rounded up by under 5%. */
json_t *tc_distribution_json(const Distribution *distribution);

#endif
