/* What commands say: errors, warnings and progress on stderr, and JSON on stdout. A failed write to
 * stdout is caught once, when the command returns. These functions make their text printable; print
 * any other text from outside with tc_print. */
#ifndef TRICOT_CLI_CONSOLE_H
#define TRICOT_CLI_CONSOLE_H

#include "cli/command.h"
#include "support/error.h"
#include "support/json_values.h"
#include "support/printable.h"

#include <jansson.h>
#include <tricot/tricot.h>

/* Prints "tricot: error: " and the message. */
TC_PRINTF(1, 2) void print_error(const char *format, ...);

/* Prints each distinct warning once. It is a tricot_log_function, and ignores `user`. */
void print_warning(void *user, const char *message);

ExitCode exit_code_for(tricot_status status);

/* Prints `message` as an error unless the status is TRICOT_OK, and gives the exit code. */
ExitCode report_status(tricot_status status, const char *message);
ExitCode report_out_of_memory(void);

/* Shows "label done/total" on a terminal, a few times a second. Clear it before printing results;
 * errors and warnings clear it themselves. */
void show_progress(const char *label, uint64_t done, uint64_t total);
void clear_progress(void);

/* Shows any text in the same place. */
TC_PRINTF(1, 2) void show_status(const char *format, ...);

/* Shows what a driver compiles, and prints a build log that is too long for an error's message. It
 * is a tricot_watch_function, and ignores `user`. */
void show_activity(void *user, uint32_t activity, const char *text);

/* From now on progress and activities are lines on stderr that start as below, terminal or not.
 * `conform` follows its child processes by them. A build log's own lines come after its heading. */
void set_verbose(bool on);
bool is_verbose(void);
#define SAYS_PROGRESS "tricot: at "
#define SAYS_COMPILING "tricot: compiling "
#define SAYS_RUNNING "tricot: running "
#define SAYS_IDLE "tricot: idle"
#define SAYS_BUILD_LOG "tricot: the driver's build log:"
#define SAYS_ERROR "tricot: error: "
#define SAYS_DEVICE_ERROR "tricot: that error is the device's"

/* A state hash as 16 hex digits. */
json_t *json_hash(uint64_t hash);

/* Prints a value and releases it. NULL, from a failed json_pack, is reported as lack of memory. */
ExitCode print_json(json_t *value);

/* Flushes stdout, and gives `code` or, if anything failed to be written, EXIT_UNAVAILABLE. */
ExitCode finish_console(ExitCode code);

#endif
