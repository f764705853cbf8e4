/* The JSON values that every report spells in the same way. */
#include "support/json_values.h"

#include "support/printable.h"

#include <string.h>

json_t *json_finite(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_text(const char *text) {
    return text ? tc_mended_string(text, '?') : json_null();
}

const char *math_name(uint32_t math) {
    return math == TRICOT_MATH_FAST ? "fast" : "strict";
}

bool has_text(const json_t *list, const char *text) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *own = json_string_value(json_array_get(list, i));
        if (own && strcmp(own, text) == 0) {
            return true;
        }
    }
    return false;
}

static json_t *unless_failed(json_t *value, int failure) {
    if (failure) {
        json_decref(value);
    }
    return failure ? NULL : value;
}

json_t *json_appended(json_t *list, json_t *entry) {
    return unless_failed(list, json_array_append_new(list, entry));
}

json_t *json_merged(json_t *object, json_t *more) {
    return unless_failed(object, json_object_update_new(object, more));
}
