/* Explains a failure in a tricot_error. */
#include "support/error.h"

#include <stdarg.h>

tricot_status tc_error_set(tricot_error *error, tricot_status status, const char *format, ...) {
    if (error) {
        tricot_error written;
        va_list values;
        va_start(values, format);
        vsnprintf(written.message, sizeof written.message, format, values);
        va_end(values);
        *error = written;
    }
    return status;
}

tricot_status tc_error_no_memory(tricot_error *error) {
    return tc_error_set(error, TRICOT_ERROR_MEMORY, "out of memory");
}

tricot_status tc_error_relay(tricot_error *error, const tricot_world *world, tricot_status status) {
    if (status == TRICOT_OK) {
        return status;
    }
    return tc_error_set(error, status, "%s", tricot_world_error(world));
}

void tc_log_warning(tricot_log_function log, void *user, const char *format, ...) {
    if (log) {
        char message[1024];
        va_list values;
        va_start(values, format);
        vsnprintf(message, sizeof message, format, values);
        va_end(values);
        log(user, message);
    }
}
