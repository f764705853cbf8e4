/* The results that a sweep has finished, in its folder's journal.jsonl. Each is one line, added as
 * its run ends, so that a kill loses only the runs under way. These functions print their errors.
 */
#ifndef TRICOT_CLI_SWEEP_JOURNAL_H
#define TRICOT_CLI_SWEEP_JOURNAL_H

#include "cli/command.h"

#include <jansson.h>
#include <stdio.h>

/* All the files of a sweep's folder. */
#define SWEEP_JOURNAL "journal.jsonl"
#define SWEEP_LOCK "lock"
#define SWEEP_REPORT "report.json"
#define SWEEP_PAGE "report.html"

typedef struct Journal {
    char *path;
    FILE *lock;
    FILE *stream;
    json_t *results; /* those found on opening, by their runs' keys */
} Journal;

/* Creates the folder if it is absent, and keeps other sweeps out of it. Close the journal whatever
 * it returns. */
ExitCode open_journal(const char *folder, Journal *journal);
void close_journal(Journal *journal);

ExitCode add_to_journal(Journal *journal, const char *key, json_t *result);

#endif
