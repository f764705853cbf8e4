/* Times how long the implicit reference takes to find a scene's equilibrium. */
#ifndef TRICOT_BENCH_SETTLING_H
#define TRICOT_BENCH_SETTLING_H

#include "bench/load.h"

#include <jansson.h>

/* Adds each scene's figures to a document of results, with the real-time trial that they are set
 * against. With no names it takes the scene that has a target, and judges that. */
tricot_status tc_time_settling(const char *const *names, size_t count, const SuiteOptions *options,
                               json_t *document, tricot_error *error);

#endif
