/* A job is the command that runs some cases of one group on one device, and how to read it. */
#ifndef TRICOT_CLI_CONFORM_JOBS_H
#define TRICOT_CLI_CONFORM_JOBS_H

#include "cli/conform/agenda.h"
#include "cli/conform/child.h"

/* One device on its way through the cases. */
typedef struct Check {
    const Agenda *agenda;
    Supervisor *supervisor;
    json_t *device; /* its entry in the results */
    json_t *cases;  /* that entry's */
    const char *backend;
    char stem[48];  /* of its files' names */
    bool reference; /* it computes in strict math, whatever the agenda says */
    bool isolates;  /* a kernel does not compile, so each is compiled alone */
    json_t *broken; /* the names of kernels that have stopped a child */
    int breaks;
} Check;

typedef struct Job {
    const char *group;
    const char *file; /* its output is kept as FILE-DEVICE.json; or NULL */
    bool singly;      /* a child for each case */
    void (*command)(const Check *check, const json_t *cases, Words *words);
    /* Settles the cases. False if the result only says that the device does not work. */
    bool (*read)(Check *check, const json_t *cases, const Ending *ending);
} Job;

extern const Job description_job, probe_job, kernel_job, answer_job, specimen_job, scene_job,
    bench_job;

/* The whole command line. */
Words words_of(const Job *job, const Check *check, const json_t *cases, bool isolates);

/* In what `devices` printed. */
static inline const json_t *device_in(const Ending *ending) {
    return json_array_get(json_object_get(ending->result, "devices"), 0);
}

#endif
