/* The maximum, RMS and 99th percentile of any number of errors, from a logarithmic histogram. */
#include "validation/compare/distribution.h"

#include "support/json_values.h"

#include <math.h>

#include "validation/compare/difference.h"

/* Bin 0 holds zeros, and bin k the errors up to 2^(k / BINS_PER_OCTAVE + LOWEST_OCTAVE). */
#define BINS_PER_OCTAVE 16.0
#define LOWEST_OCTAVE (-80.0)

void tc_distribution_add(Distribution *distribution, double error) {
    double bin = error > 0 ? fmax(ceil((log2(error) - LOWEST_OCTAVE) * BINS_PER_OCTAVE), 1) : 0;
    distribution->bins[(int)fmin(bin, DISTRIBUTION_BINS - 1)]++;
    distribution->count++;
    distribution->max = fmax(distribution->max, error);
    distribution->sum_of_squares += error * error;
}

static double percentile(const Distribution *distribution, double fraction) {
    int bin = 0;
    uint64_t below = distribution->bins[0];
    while ((double)below < fraction * (double)distribution->count) {
        below += distribution->bins[++bin];
    }
    if (bin == DISTRIBUTION_BINS - 1) {
        return distribution->max;
    }
    return bin == 0 ? 0 : fmin(exp2(bin / BINS_PER_OCTAVE + LOWEST_OCTAVE), distribution->max);
}

json_t *tc_distribution_json(const Distribution *distribution) {
    if (distribution->count == 0) {
        return json_null();
    }
    double rms = sqrt(distribution->sum_of_squares / (double)distribution->count);
    return json_pack("{so so so}", "max", json_finite(distribution->max), "rms", json_finite(rms),
                     "p99", json_finite(percentile(distribution, 0.99)));
}
