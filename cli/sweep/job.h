/* Does one run of a sweep, on whichever rank it was given to. */
#ifndef TRICOT_CLI_SWEEP_JOB_H
#define TRICOT_CLI_SWEEP_JOB_H

#include "cli/sweep/ranks.h"

#include <jansson.h>

typedef struct Worker {
    const Arguments *arguments;
    const Ranks *ranks;
    bool (*after_step)(void *user); /* may be NULL; false abandons the run */
    void *user;
} Worker;

/* Gives the run's result, or {backend, error, exit_status}. It gives JSON's null if the run was
 * interrupted or abandoned, and NULL if memory ran out. */
json_t *do_job(const Worker *worker, json_t *description);

#endif
