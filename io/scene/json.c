/* Parses the JSON of a scene, a mesh or an override. */
#include "io/scene/json.h"

#include "io/scene/scene.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Jansson reports most failed allocations as faults of syntax, so errno tells them apart. */
tricot_status tc_json_parse(const char *text, size_t flags, json_t **value, json_error_t *fault) {
    errno = 0;
    *value = json_loads(text, flags | SCENE_JSON_FLAGS, fault);
    if (*value) {
        return TRICOT_OK;
    }
    return errno == ENOMEM || !*fault->text ? TRICOT_ERROR_MEMORY : TRICOT_ERROR_FORMAT;
}

/* Jansson says what it expected; this adds what the writer probably did. */
static const char *syntax_hint(const json_error_t *fault) {
    static const char *const hints[][2] = {
        {"near '/'", "; JSON has no comments"},
        {"near '#'", "; JSON has no comments"},
        {"near '''", "; JSON takes double quotes"},
        {"near '\xe2\x80", "; JSON takes plain quotes, hyphens and spaces, not typographic ones"},
        {"near '\xc2\xa0", "; that is a no-break space"},
        {"expected near '}'", "; JSON allows no comma after the last entry"},
        {"token near ']'", "; JSON allows no comma after the last entry"},
        {"invalid escape", "; write a path with / or with \\\\"},
        {"unable to decode", "; save the file as UTF-8"},
        {"near 'Inf", "; write \"rigid\" or \"unlimited\""},
        {"near 'NaN", "; a scene's numbers must be finite"},
        {"near '`'", "; remove the Markdown fence round the scene"},
        {"maximum parsing depth", "; the limit on nesting is 2048"}};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        if (strstr(fault->text, hints[i][0])) {
            return hints[i][1];
        }
    }
    return "";
}

/* Jansson takes up to 80 bytes for each byte of text, so a file is counted before it is parsed. */
static tricot_status check_counts(const char *text, const char *path, tricot_error *error) {
    size_t values = 1;
    size_t objects = 0;
    bool quoted = false;
    for (const char *at = text; *at; at++) {
        quoted = quoted != (*at == '"');
        objects += !quoted && *at == '{';
        values += !quoted && (*at == '{' || *at == '[' || *at == ',');
        at += *at == '\\' && at[1];
    }
    if (values > MAX_SCENE_VALUES || objects > MAX_SCENE_OBJECTS) {
        return tc_error_set(
            error, TRICOT_ERROR_LIMIT,
            "%s: the file is over the limit of %d values or %d objects; large meshes "
            "belong in OBJ files",
            path, MAX_SCENE_VALUES, MAX_SCENE_OBJECTS);
    }
    return TRICOT_OK;
}

tricot_status tc_json_parse_document(const char *text, const char *path, json_t **document,
                                     tricot_error *error) {
    if (text[strspn(text, " \t\n")] == '\0') {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: the scene is empty", path);
    }
    json_error_t fault;
    if (tc_json_parse(text, 0, document, &fault) == TRICOT_ERROR_MEMORY) {
        return tc_error_no_memory(error);
    }
    if (!*document) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: line %d, column %d: %s%s", path,
                            fault.line, fault.column, fault.text, syntax_hint(&fault));
    }
    if (!json_is_object(*document)) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: a scene is an object, not a list",
                            path);
    }
    return TRICOT_OK;
}

tricot_status tc_json_read_document(const char *path, json_t **document, tricot_error *error) {
    GrowingBuffer text = {0};
    tricot_status status = tc_read_text(path, MAX_SCENE_MEBIBYTES, &text, error);
    if (status == TRICOT_OK) {
        status = check_counts(text.data, path, error);
    }
    if (status == TRICOT_OK) {
        status = tc_json_parse_document(text.data, path, document, error);
    }
    free(text.data);
    return status;
}
