/* A sweep as the first rank holds it. A case is a scene with one value of each setting and one
 * seed; a run is a case on one backend. These functions print their own errors. */
#ifndef TRICOT_CLI_SWEEP_SWEEP_H
#define TRICOT_CLI_SWEEP_SWEEP_H

#include "cli/sweep/journal.h"
#include "cli/sweep/plan.h"
#include "cli/sweep/ranks.h"

typedef struct SweepCase {
    const char *name; /* the scene as the plan gives it */
    char *path;
    json_t *settings;  /* a value for each scene key */
    json_t *seed;      /* null for the scene's own */
    json_t *overrides; /* --set, the settings and the seed, as "path=value" */
    uint64_t steps;
    uint64_t scene_digest;
} SweepCase;

typedef struct SweepRun {
    const SweepCase *of;
    const char *backend;
    char key[17];   /* a digest of all that the result depends on */
    json_t *result; /* NULL while it is pending */
} SweepRun;

typedef struct Sweep {
    const Arguments *arguments;
    const char *folder; /* of its journal and its report */
    Plan plan;
    Journal journal;
    SweepCase *cases;
    size_t case_count;
    SweepRun *runs; /* case after case */
    size_t run_count;
    size_t finished;   /* runs that have a result */
    ExitCode failures; /* the gravest among the runs that ended in an error */
} Sweep;

/* cases.c: lists the plan's cases and runs, and loads each case's scene to check it. It fails if
 * the sweep would write over the plan or a scene's file. */
ExitCode list_runs(Sweep *sweep);
void free_runs(Sweep *sweep);

/* cases.c: describes a run as a job, which needs no file. */
ExitCode describe_job(const Sweep *sweep, const SweepRun *run, json_t **job);

/* sharing.c: the first rank hands out the pending runs, does its share of them, and journals each
 * result. The others work until it dismisses them, which it must do even if it never started. */
ExitCode share_runs(Sweep *sweep, const Ranks *ranks);
ExitCode work_for_first_rank(const Arguments *arguments, const Ranks *ranks);
void dismiss_workers(const Ranks *ranks);

#endif
