/* Writes a file under a temporary name and renames it once it is whole, so that a failure never
 * damages an existing file. A device or a pipe, such as /dev/stdout, is written directly. */
#ifndef TRICOT_SUPPORT_OUTPUT_H
#define TRICOT_SUPPORT_OUTPUT_H

#include <stdio.h>
#include <tricot/tricot.h>

typedef struct OutputFile {
    FILE *stream;    /* write here; errors are caught by the commit */
    char *path;      /* as the caller gave it */
    char *target;    /* with symbolic links followed */
    char *temporary; /* NULL when writing directly */
} OutputFile;

/* Open before long work, so that a bad path fails early. A failure leaves nothing to discard. */
tricot_status tc_output_open(OutputFile *file, const char *path, tricot_error *error);

/* Puts the file in its place. It releases `file` whether or not it succeeds. */
tricot_status tc_output_commit(OutputFile *file, tricot_error *error);

/* Drops what was written. A zeroed, committed or discarded file is allowed. */
void tc_output_discard(OutputFile *file);

#endif
