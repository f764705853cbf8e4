/* Parses the JSON of a scene, a mesh or an override. */
#ifndef TRICOT_IO_SCENE_JSON_H
#define TRICOT_IO_SCENE_JSON_H

#include <jansson.h>
#include <tricot/tricot.h>

enum {
    /* Reading every number as a double makes 64 and 64.0 the same. */
    SCENE_JSON_FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL
};

/* json_loads with SCENE_JSON_FLAGS and `flags`. `fault` explains TRICOT_ERROR_FORMAT. */
tricot_status tc_json_parse(const char *text, size_t flags, json_t **value, json_error_t *fault);

/* These give an object, from decoded text or from a file. The caller releases `*document`, which
 * starts as NULL, whatever the status. */
tricot_status tc_json_parse_document(const char *text, const char *path, json_t **document,
                                     tricot_error *error);
tricot_status tc_json_read_document(const char *path, json_t **document, tricot_error *error);

#endif
