/* The child process that runs Assimp. */
#ifndef TRICOT_IO_IMPORT_CHILD_H
#define TRICOT_IO_IMPORT_CHILD_H

#include <stddef.h>

typedef struct ImportJob {
    const char *path;
    const char *part;  /* or NULL */
    const char *bytes; /* of the file, followed by a zero */
    size_t size;
    const char *(*find_fault)(const char *bytes, size_t size); /* or NULL */
} ImportJob;

/* Writes JSON or the cause of a failure, then a zero byte, then its tricot_status as a digit. */
_Noreturn void tc_import_in_child(const ImportJob *job, int descriptor);

#endif
