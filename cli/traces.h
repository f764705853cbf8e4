/* Keeps a damaged trace from crashing or hanging the command inside HDF5. */
#ifndef TRICOT_CLI_TRACES_H
#define TRICOT_CLI_TRACES_H

#include "cli/system/process.h"

/* What the child does. */
extern const Trial opening_a_trace;

/* False, after an error, for a file that must not be opened; the command then exits with
 * EXIT_USAGE. Call it before any world exists. NULL is safe. */
bool is_safe_to_open(const char *trace_path);

#endif
