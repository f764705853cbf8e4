/* Reads JSON as people write it, be it a scene, a mesh, a plan or results, and words its faults. */
#ifndef TRICOT_SUPPORT_JSON_FILE_H
#define TRICOT_SUPPORT_JSON_FILE_H

#include <jansson.h>
#include <tricot/tricot.h>

enum {
    /* For what people type. Reading every number as a double makes 64 and 64.0 the same. */
    TYPED_JSON_FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL
};

/* A kind of document. Each is an object. */
typedef struct JsonKind {
    const char *name; /* such as "scene" */
    size_t flags;     /* Jansson's */
    size_t mebibytes; /* the limit on its file */
    /* Refuses a file's text before it is parsed; or NULL. */
    tricot_status (*check)(const char *text, const char *path, tricot_error *error);
} JsonKind;

/* json_loads, which also tells lack of memory. `fault` explains TRICOT_ERROR_FORMAT. */
tricot_status tc_json_parse(const char *text, size_t flags, json_t **value, json_error_t *fault);

/* These give a document, from decoded text or from a file. The caller releases `*document`, which
 * starts as NULL, whatever the status. */
tricot_status tc_json_parse_document(const char *text, const char *path, const JsonKind *kind,
                                     json_t **document, tricot_error *error);
tricot_status tc_json_read_document(const char *path, const JsonKind *kind, json_t **document,
                                    tricot_error *error);

/* What the writer probably did, starting with "; ", or else "". The second is for a path from a
 * document that leads to no file. */
const char *tc_json_syntax_hint(const json_error_t *fault);
const char *tc_json_path_hint(const char *path);

#endif
