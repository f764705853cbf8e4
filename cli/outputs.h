/* The files that commands write. These functions print their own errors.
 *
 * An option declares that it names an output by its placeholder: "OUT.obj" for a file with that
 * extension, which support/formats.c must know, and "DIR" for a folder. Every command's outputs are
 * checked before it runs, and again by load_scene. */
#ifndef TRICOT_CLI_OUTPUTS_H
#define TRICOT_CLI_OUTPUTS_H

#include "cli/command.h"

#include <stdio.h>
#include <tricot/io.h>

/* No output may replace an operand, a trace that is read or another output, share standard output,
 * or have the name of another kind of file; and each file must be writable. It leaves nothing
 * behind. */
ExitCode check_outputs(const Arguments *arguments);

/* Nor may one replace a file that the scene was read from. */
ExitCode check_outputs_against_scene(const Arguments *arguments, const tricot_scene *scene);

/* Whether `output`, which `writer` writes, is the file `used`, under whatever name. */
bool would_overwrite(const char *writer, const char *output, const char *used);

/* NULL is allowed. It leaves nothing behind. */
ExitCode check_writable(const char *path);

/* Checks the folder that `option` names, if it was given: it must be new or empty, and writable. It
 * makes none. */
ExitCode check_output_folder(const Arguments *arguments, const char *option);

/* Makes a folder that `option` names, or accepts one that is empty. */
ExitCode make_empty_folder(const char *option, const char *path);

/* NULL is allowed. */
bool is_standard_output(const char *path);

/* Gives false if memory ran out or the stream failed. */
typedef bool (*Writer)(FILE *stream, const void *content);

/* These write a file whole or not at all. A NULL path writes none. */
ExitCode write_output(const char *path, Writer write, const void *content);
ExitCode write_output_in(const char *folder, const char *name, Writer write, const void *content);

#endif
