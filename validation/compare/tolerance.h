/* How far rounding alone can move the result of a span of dispatches.
 *
 * A value may be off by ROUNDING_ULPS of what it was computed from, for each dispatch. Where that
 * is not enough, because the pass is ill-conditioned or takes a decision there, the reference is
 * run again with its input nudged by up to NUDGE_ULPS, and SPREAD_FACTOR times the furthest that
 * this moves the value is allowed too. Neither depends on which backend is being judged. */
#ifndef TRICOT_VALIDATION_COMPARE_TOLERANCE_H
#define TRICOT_VALIDATION_COMPARE_TOLERANCE_H

#include "validation/compare/pair.h"

/* A kernel's longest chain of operations loses about this much when its reciprocals and roots are
 * good to ROOT_ULPS, which is all that OpenCL promises. */
#define ROUNDING_ULPS 16
#define NUDGE_ULPS 8
#define SPREAD_FACTOR 2

typedef struct Tolerance {
    uint32_t dispatches;
    double length_ulp;   /* m: the ULP of the lengths that each dispatch works on, summed */
    double mass;         /* kg: of a particle of the heaviest cloth */
    double swept_radius; /* m: the least; an impact's normal is a length over about this */
} Tolerance;

/* The spacing of float32 numbers at `value`, and never less than the smallest normal number. */
double tc_float_ulp(double value);

/* The next number from a seeded sequence; `state` must not be 0. */
uint32_t tc_next_random(uint32_t *state);

/* Moves each value by a random whole number of ULPs, up to `ulps`; without `random`, by `ulps`. */
void tc_nudge_values(const tricot_buffer_info *info, const double *values, double *nudged, int ulps,
                     uint32_t *random);

/* Prepares to judge the span that the pair has just run, running its gauge if needed. */
Tolerance tc_tolerance_derive(Pair *pair, Span span);

/* The ULP in which a value's error is measured, and the error that it is allowed. */
double tc_tolerance_ulp(Tolerance tolerance, const PairBuffer *buffer, size_t value);
double tc_tolerance_allowed(Tolerance tolerance, const PairBuffer *buffer, size_t value);

/* Infinite if either value is not finite. */
double tc_value_error(double expected, double actual);

/* Finds the first value that is further off than it is allowed to be. */
bool tc_tolerance_exceeded(Tolerance tolerance, const Pair *pair, const PairBuffer **buffer,
                           size_t *value);

/* Likewise, and blames that value and the span. */
bool tc_tolerance_blame(Tolerance tolerance, const Pair *pair, Span span, Difference *difference);

#endif
