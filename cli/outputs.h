/* The files that commands write. These functions print their own errors. */
#ifndef TRICOT_CLI_OUTPUTS_H
#define TRICOT_CLI_OUTPUTS_H

#include "cli/command.h"

#include <stdio.h>
#include <tricot/io.h>

/* Checks the file that `option` names, if it was given, before any long work: it must be writable,
 * and be neither an operand nor the file of one of `others`, a list of options that ends with NULL.
 * It leaves nothing behind. */
ExitCode check_output(const Arguments *arguments, const char *option, const char *const *others);

/* Only the second of those checks. */
bool would_overwrite(const Arguments *arguments, const char *option, const char *const *others);

/* Whether it is one of the files that the scene was read from. */
bool would_overwrite_scene(const Arguments *arguments, const char *option,
                           const tricot_scene *scene);

/* Checks the folder that `option` names, if it was given: it must be new or empty, and writable. It
 * makes none. */
ExitCode check_output_folder(const Arguments *arguments, const char *option);

/* Makes a folder that `option` names, or accepts one that is empty. */
ExitCode make_empty_folder(const char *option, const char *path);

/* NULL is allowed. */
bool is_standard_output(const char *path);

/* Whether two of --json and `options`, a list that ends with NULL, would write there. */
bool would_share_standard_output(const Arguments *arguments, const char *const *options);

/* Writes a file whole or not at all; a NULL path writes none. `write` gives false if memory ran out
 * or the stream failed. */
ExitCode write_output(const char *path, bool (*write)(FILE *stream, const void *content),
                      const void *content);

#endif
