/* Explains a failure in a tricot_error. */
#ifndef TRICOT_SUPPORT_ERROR_H
#define TRICOT_SUPPORT_ERROR_H

#include <stdio.h>
#include <tricot/tricot.h>

#if defined(__MINGW32__)
#define TC_PRINTF(text, first) __attribute__((format(__MINGW_PRINTF_FORMAT, text, first)))
#elif defined(__GNUC__)
#define TC_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define TC_PRINTF(text, first)
#endif

/* Writes the message, unless `error` is NULL, and returns `status`. The arguments may point into
 * the message that is being replaced. */
TC_PRINTF(3, 4)
tricot_status tc_error_set(tricot_error *error, tricot_status status, const char *format, ...);

/* Returns TRICOT_ERROR_MEMORY with its message. */
tricot_status tc_error_no_memory(tricot_error *error);

/* Returns the status of a call on `world`, and copies the world's message if the call failed. */
tricot_status tc_error_relay(tricot_error *error, const tricot_world *world, tricot_status status);

/* Passes a warning to `log`, unless that is NULL. */
TC_PRINTF(3, 4) void tc_log_warning(tricot_log_function log, void *user, const char *format, ...);

#endif
