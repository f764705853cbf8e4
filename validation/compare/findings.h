/* The findings of a comparison are JSON, from which the table, the JUnit file and the report are
 * all made. docs/comparing.md describes the fields. */
#ifndef TRICOT_VALIDATION_COMPARE_FINDINGS_H
#define TRICOT_VALIDATION_COMPARE_FINDINGS_H

#include "validation/compare/options.h"

struct Comparison;

/* Findings without any scene yet. NULL if memory ran out. */
json_t *tc_compare_findings(const CompareOptions *options);

/* Adds the outcome of a finished comparison under the scene's `name`. */
void tc_findings_add(struct Comparison *comparison, json_t *name, json_t *findings);

/* How many of the findings' results did not pass. */
size_t tc_compare_failures(const json_t *findings);

#endif
