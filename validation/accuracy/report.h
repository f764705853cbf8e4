/* A measurement of accuracy as text, as JSON and as a page. */
#ifndef TRICOT_VALIDATION_ACCURACY_REPORT_H
#define TRICOT_VALIDATION_ACCURACY_REPORT_H

#include "validation/accuracy/accuracy.h"

#include <jansson.h>
#include <stdio.h>

void tc_accuracy_print(FILE *file, const Accuracy *result);

/* NULL if memory ran out. */
json_t *tc_accuracy_json(const Accuracy *result);

/* False if memory or the write failed. */
bool tc_accuracy_page(FILE *file, const Accuracy *result);

/* The figures that all three share. A part of a scale of 0 is not finite. */
static inline double ms_per_step(const AccuracyRun *run) {
    return 1000 * run->seconds / (double)run->steps;
}

static inline double part_of_scale(const Accuracy *result, Quantity quantity, double error) {
    return error / tc_norms_rms(result->scales[quantity].all);
}

#endif
