/* The JSON values that every report spells in the same way. */
#ifndef TRICOT_VALIDATION_JSON_VALUES_H
#define TRICOT_VALIDATION_JSON_VALUES_H

#include <jansson.h>
#include <stdint.h>

/* A number, or null if it is not finite. */
json_t *json_finite(double value);

/* A string in which bytes that are not UTF-8, as a file's name may have, become '?'. NULL gives
 * null. */
json_t *json_text(const char *text);

/* Of a tricot_math. */
const char *math_name(uint32_t math);

#endif
