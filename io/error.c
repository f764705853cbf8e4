/* Explains a failure in a tricot_error. */
#include "io/error.h"

#include <stdarg.h>

tricot_status tc_io_fail(tricot_error *error, tricot_status status, const char *format, ...) {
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

tricot_status tc_io_out_of_memory(tricot_error *error) {
    return tc_io_fail(error, TRICOT_ERROR_MEMORY, "out of memory");
}

tricot_status tc_io_relay(tricot_error *error, const tricot_world *world, tricot_status status) {
    if (status == TRICOT_OK) {
        return status;
    }
    return tc_io_fail(error, status, "%s", tricot_world_error(world));
}

void tc_io_warn(tricot_log_function log, void *user, const char *format, ...) {
    if (log) {
        char message[1024];
        va_list values;
        va_start(values, format);
        vsnprintf(message, sizeof message, format, values);
        va_end(values);
        log(user, message);
    }
}
