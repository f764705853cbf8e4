/* File operations that take UTF-8 paths on every platform. They set errno when they fail. */
#ifndef TRICOT_SUPPORT_FILES_H
#define TRICOT_SUPPORT_FILES_H

#include "support/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum FileKind {
    FILE_KIND_ABSENT,
    FILE_KIND_REGULAR,
    FILE_KIND_FOLDER,
    FILE_KIND_DEVICE /* a pipe or a socket too */
} FileKind;

FileKind tc_file_kind(const char *path);
FILE *tc_file_open(const char *path, const char *mode);

/* True if it is a regular file whose first bytes are `magic`. */
bool tc_file_starts_with(const char *path, const char *magic);

/* Creates a file for writing, and fails with EEXIST if the name is taken. */
FILE *tc_file_create(const char *path);

/* Renames a file. One that it replaces hands on its permissions. */
bool tc_file_replace(const char *from, const char *to);
void tc_file_remove(const char *path);

/* Its parent must exist. */
bool tc_folder_create(const char *path);

/* True if both paths lead to one file, or would once it is created. */
bool tc_file_same(const char *a, const char *b);

/* The path with symbolic links followed, or a copy if it leads nowhere. The caller frees it. */
char *tc_file_resolve(const char *path);

/* Where the last component of a path starts. */
const char *tc_file_name(const char *path);

/* True if the path ends in a dot and that extension, in either case. */
bool tc_has_extension(const char *path, const char *extension);

/* The path of a file that the document at `document` names, or NULL if memory ran out. Backslashes
 * count as separators everywhere, so that what was written on Windows travels. The caller frees it.
 */
char *tc_file_beside(const char *document, const char *file);

/* Formats into new memory, which the caller frees. NULL means that memory ran out. */
TC_PRINTF(1, 2) char *tc_format(const char *format, ...);

/* It leaves `values` for the caller to use again. */
TC_PRINTF(1, 0) char *tc_format_list(const char *format, va_list values);

#endif
