/* The checks that every read of a trace shares. */
#include "io/trace/reader.h"

#include <inttypes.h>

tricot_status tc_reader_finish(tricot_trace *trace, tricot_error *error) {
    tricot_status status = tc_store_report(&trace->store, error);
    trace->store.status = TRICOT_OK;
    return status;
}

bool tc_reader_check_index(tricot_trace *trace, const char *what, uint64_t index, uint64_t count) {
    if (index >= count) {
        tc_store_fail(&trace->store, TRICOT_ERROR_ARGUMENT,
                      "there is no %s %" PRIu64 " among %" PRIu64, what, index, count);
    }
    return trace->store.status == TRICOT_OK;
}

bool tc_reader_check_count(tricot_trace *trace, uint64_t given, uint64_t stored) {
    if (given != stored) {
        tc_store_fail(&trace->store, TRICOT_ERROR_ARGUMENT,
                      "count is %" PRIu64 ", but the array has %" PRIu64 " values", given, stored);
    }
    return trace->store.status == TRICOT_OK;
}

uint32_t tc_reader_in_range(Store *store, const char *name, int64_t value, uint32_t most) {
    if (value < 1 || value > most) {
        tc_store_fail(store, TRICOT_ERROR_FORMAT,
                      "%s is %" PRId64 ", but must be from 1 to %" PRIu32, name, value, most);
        return 1;
    }
    return (uint32_t)value;
}

/* These texts reach terminals, where a control character would act as a command. */
const char *tc_reader_optional_text(Store *store, const char *object, const char *name, char *text,
                                    size_t size) {
    if (tc_store_has_attribute(store, object, name)) {
        tc_store_get_text(store, object, name, text, size);
    }
    for (char *at = text; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = ' ';
        }
    }
    return text;
}
