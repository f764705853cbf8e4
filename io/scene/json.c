/* Parses the JSON of a scene or of an override. */
#include "io/scene/json.h"

#include <errno.h>

/* Jansson reports most failed allocations as faults of syntax, so errno tells them apart. */
tricot_status tc_json_parse(const char *text, size_t flags, json_t **value, json_error_t *fault) {
    errno = 0;
    *value = json_loads(text, flags | SCENE_JSON_FLAGS, fault);
    if (*value) {
        return TRICOT_OK;
    }
    return errno == ENOMEM || !*fault->text ? TRICOT_ERROR_MEMORY : TRICOT_ERROR_FORMAT;
}
