/* A sweep's plan: the lists whose every combination is run. docs/sweeps.md gives the format. */
#ifndef TRICOT_CLI_SWEEP_PLAN_H
#define TRICOT_CLI_SWEEP_PLAN_H

#include "cli/command.h"

#include <jansson.h>

enum {
    PLAN_VERSION = 1,
    MAX_SWEEP_RUNS = 100000
};

/* The lists belong to the document. */
typedef struct Plan {
    const char *path;
    json_t *document;
    json_t *scenes;   /* of names */
    json_t *settings; /* a list of values for each scene key */
    json_t *seeds;    /* NULL leaves each scene its own */
    json_t *backends; /* of names */
    uint64_t steps;
    bool has_steps;
    uint32_t math;       /* a tricot_math */
    size_t combinations; /* of the settings' values */
} Plan;

/* Reads the plan that the arguments name, in which --steps and --math win, and prints any error.
 * Release the document whatever it returns. */
ExitCode read_plan(const Arguments *arguments, Plan *plan);

#endif
