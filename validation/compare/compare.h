/* Runs one scene on several backends beside a reference, and says where each first departs from it.
 *
 * The findings are JSON, from which the table, the JUnit file and the report are all made.
 * docs/comparing.md describes the fields. */
#ifndef TRICOT_VALIDATION_COMPARE_COMPARE_H
#define TRICOT_VALIDATION_COMPARE_COMPARE_H

#include <jansson.h>
#include <stdbool.h>
#include <tricot/io.h>

typedef struct CompareOptions {
    tricot_world_options world; /* for each backend; the reference's math is always strict */
    const char *reference;
    const char *const *backends;
    uint32_t backend_count;
    uint64_t steps;
    uint64_t window; /* compare only so many steps from each checkpoint; 0 compares the whole run */
    uint64_t every;  /* steps between those that are examined pass by pass; 0 chooses */
    bool free_running;
    json_t *shapes; /* for a report, a list that gets each scene's cloth and its errors; or NULL */
    void (*progress)(const char *scene, uint64_t step, uint64_t steps); /* may be NULL */
} CompareOptions;

/* Findings without any scene yet. NULL if memory ran out. */
json_t *tc_compare_findings(const CompareOptions *options);

/* Adds a scene to the findings under `name`. Divergence is a finding: only what stops the work is
 * an error. */
tricot_status tc_compare_scene(const tricot_scene *scene, json_t *name,
                               const CompareOptions *options, json_t *findings,
                               tricot_error *error);

/* How many of the findings' results did not pass. */
size_t tc_compare_failures(const json_t *findings);

#endif
