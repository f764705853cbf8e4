/* Builds and sends the child process's reply. */
#include "io/import/assimp/convert.h"

#include <float.h>
#include <stdarg.h>
#include <unistd.h>

static const double LARGEST = 1e9;

/* Set only in the child. */
static FILE *stream;

void tc_reply_to(int descriptor) {
    stream = fdopen(descriptor, "w");
    if (!stream) {
        _exit(1);
    }
}

static _Noreturn void finish(tricot_status status) {
    fputc('\0', stream);
    fputc('0' + (int)status, stream);
    _exit(fflush(stream) != 0);
}

void tc_reply(const json_t *model) {
    if (json_dumpf(model, stream, JSON_COMPACT | JSON_REAL_PRECISION(FLT_DECIMAL_DIG)) != 0) {
        _exit(1);
    }
    finish(TRICOT_OK);
}

void tc_reply_failure(tricot_status status, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vfprintf(stream, format, values);
    va_end(values);
    finish(status);
}

void *tc_reply_needs(void *pointer) {
    if (!pointer) {
        tc_reply_failure(TRICOT_ERROR_MEMORY, "out of memory");
    }
    return pointer;
}

void tc_reply_append(json_t *list, json_t *value) {
    tc_reply_needs(json_array_append_new(list, value) == 0 ? list : NULL);
}

void tc_reply_set(json_t *object, const char *key, json_t *value) {
    tc_reply_needs(json_object_set_new(object, key, value) == 0 ? object : NULL);
}

json_t *tc_reply_numbers(const double *values, size_t count, const char *what) {
    json_t *list = tc_reply_needs(json_array());
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(values[i]) <= LARGEST)) {
            tc_reply_failure(TRICOT_ERROR_FORMAT,
                             "the file is damaged: %s is not a number between -1e9 and 1e9", what);
        }
        tc_reply_append(list, json_real(values[i]));
    }
    return list;
}
