/* A case is one named check of one device, as a JSON object that docs/conformance.md describes.
 * Each starts as "not run", so that one which is lost on the way cannot count as passed. */
#ifndef TRICOT_VALIDATION_CONFORM_CASES_H
#define TRICOT_VALIDATION_CONFORM_CASES_H

#include <jansson.h>
#include <stdbool.h>
#include <tricot/tricot.h>

/* A name is selected if it contains one of the patterns, or there is none, and contains none of
 * those that start with '!'. In a pattern '*' stands for any text. */
typedef struct Filter {
    const char **patterns;
    size_t count;
} Filter;

/* Appends the case "GROUP/NAME", if the filter selects it, and gives it. */
json_t *tc_add_case(json_t *cases, Filter filter, const char *group, const char *name);

/* The names of the kernels that a world never launches. */
json_t *tc_unused_kernels(const tricot_world *world);

/* Appends "kernel/KERNEL/INPUT" for each kernel that is not among the names in `unused`. */
void tc_add_kernel_cases(json_t *cases, Filter filter, const json_t *unused);

/* NULL if there is none. */
json_t *tc_find_case(const json_t *cases, const char *group, const char *name);

bool tc_in_group(const json_t *entry, const char *group);
bool tc_has_outcome(const json_t *entry, const char *outcome);
bool tc_is_failure(const json_t *entry); /* it failed or broke */

/* Takes over `message`, which may be NULL. Only a pass can still be changed afterwards. */
void tc_settle_case(json_t *entry, const char *outcome, json_t *message);

#define CASE_NOT_RUN "not run"
#define CASE_PASSED "passed"
#define CASE_FAILED "failed" /* a wrong result */
#define CASE_BROKE "broke"   /* an error, a crash or a hang in place of a result */

#endif
