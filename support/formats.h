/* Tells a file's format by its name or its first bytes, for messages. Readers never choose by it:
 * they ask only once they have failed, so an unusual name costs a good file nothing. */
#ifndef TRICOT_SUPPORT_FORMATS_H
#define TRICOT_SUPPORT_FORMATS_H

#include <stdbool.h>
#include <tricot/tricot.h>

typedef struct FileFormat {
    const char *name;       /* such as "a Blender file" */
    const char *extensions; /* with a space after each */
    const char *magic;      /* its first bytes, or NULL */
    const char *advice;     /* what to do with it, in place of what was tried */
    bool ours;              /* some command reads it */
} FileFormat;

/* These give NULL for a format that they do not know. */
const FileFormat *tc_file_format_by_name(const char *path);
const FileFormat *tc_file_format_by_content(const char *path);

/* By both. */
const FileFormat *tc_file_format(const char *path);

/* For a reader of the format that has `extension`, such as ".obj". If it has failed on a file of
 * some other format, names that in the error, with what to do. Returns `status`. */
tricot_status tc_explain_file_format(const char *path, const char *extension, tricot_status status,
                                     tricot_error *error);

#endif
