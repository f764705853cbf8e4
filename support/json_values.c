/* The JSON values that every report spells in the same way. */
#include "support/json_values.h"

#include "support/files.h"

#include <stdlib.h>

json_t *json_finite(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *json_text(const char *text) {
    json_t *value = text ? json_string(text) : json_null();
    if (value || !text) {
        return value;
    }
    char *plain = tc_format("%s", text);
    for (char *letter = plain; letter && *letter; letter++) {
        if ((unsigned char)*letter > 0x7f) {
            *letter = '?';
        }
    }
    value = json_string(plain);
    free(plain);
    return value;
}

const char *math_name(uint32_t math) {
    return math == TRICOT_MATH_FAST ? "fast" : "strict";
}
