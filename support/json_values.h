/* The JSON values that every report spells in the same way. */
#ifndef TRICOT_SUPPORT_JSON_VALUES_H
#define TRICOT_SUPPORT_JSON_VALUES_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>
#include <tricot/tricot.h>

/* A number, or null if it is not finite. */
json_t *json_finite(double value);

/* A string in which bytes that are not UTF-8, as a file's name may have, become '?'. NULL gives
 * null. */
json_t *json_text(const char *text);

/* Of a tricot_math. */
const char *math_name(uint32_t math);

/* An object's member, or NULL and false where it has none of that type. */
static inline const char *text_in(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static inline bool true_in(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

/* These take both values, and give the first with the second added. If either is NULL or memory
 * runs out they give NULL, so that a chain of them is checked once. */
json_t *json_appended(json_t *list, json_t *entry);
json_t *json_merged(json_t *object, json_t *more);

/* Whether a list, which may be NULL, has that string. */
bool has_text(const json_t *list, const char *text);

#endif
