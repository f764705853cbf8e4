/* Runs one scene on several backends beside a reference, and says where each first departs from it.
 */
#ifndef TRICOT_VALIDATION_COMPARE_COMPARE_H
#define TRICOT_VALIDATION_COMPARE_COMPARE_H

#include "validation/compare/findings.h"

#include <tricot/io.h>

/* Adds a scene to the findings under `name`. Divergence is a finding: only what stops the work is
 * an error. */
tricot_status tc_compare_scene(const tricot_scene *scene, json_t *name,
                               const CompareOptions *options, json_t *findings,
                               tricot_error *error);

#endif
