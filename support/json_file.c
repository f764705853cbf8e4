/* Reads JSON as people write it, be it a scene, a mesh, a plan or results, and words its faults. */
#include "support/json_file.h"

#include "support/formats.h"
#include "support/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define BACKSLASH_HINT "; in JSON a backslash starts an escape, so write a path with / or with \\\\"

/* Jansson reports most failed allocations as faults of syntax, so errno tells them apart. */
tricot_status tc_json_parse(const char *text, size_t flags, json_t **value, json_error_t *fault) {
    errno = 0;
    *value = json_loads(text, flags, fault);
    if (*value) {
        return TRICOT_OK;
    }
    return errno == ENOMEM || !*fault->text ? TRICOT_ERROR_MEMORY : TRICOT_ERROR_FORMAT;
}

const char *tc_json_syntax_hint(const json_error_t *fault) {
    static const char *const hints[][2] = {
        {"near '/'", "; JSON has no comments"},
        {"near '#'", "; JSON has no comments"},
        {"near '''", "; JSON takes double quotes"},
        {"near '\xe2\x80", "; JSON takes plain quotes, hyphens and spaces, not typographic ones"},
        {"near '\xc2\xa0", "; that is a no-break space"},
        {"expected near '}'", "; JSON allows no comma after the last entry"},
        {"token near ']'", "; JSON allows no comma after the last entry"},
        {"invalid escape", BACKSLASH_HINT},
        {"JSON_ALLOW_NUL", "; no text may hold that character"},
        {"unable to decode", "; save the file as UTF-8"},
        {"near '.'", "; JSON needs a digit before a decimal point, as in 0.5"},
        {"near '-'", "; JSON needs a digit after a minus sign, as in -0.5"},
        {"near 'True'", "; write true"},
        {"near 'False'", "; write false"},
        {"near 'Inf", "; write \"rigid\" or \"unlimited\""},
        {"near 'NaN", "; numbers must be finite"},
        {"near '`'", "; remove the Markdown fence round it"},
        {"maximum parsing depth", "; the limit on nesting is 2048"}};
    for (size_t i = 0; i < sizeof hints / sizeof *hints; i++) {
        if (strstr(fault->text, hints[i][0])) {
            return hints[i][1];
        }
    }
    return "";
}

/* "meshes\torso.obj" is good JSON, with a tab in it. */
const char *tc_json_path_hint(const char *path) {
    if (strpbrk(path, "\b\f\n\r\t")) {
        return BACKSLASH_HINT;
    }
#ifndef _WIN32
    if (path[0] && path[1] == ':') {
        return "; that is a path on a Windows drive, so give one relative to the JSON file";
    }
#endif
    return "";
}

tricot_status tc_json_parse_document(const char *text, const char *path, const JsonKind *kind,
                                     json_t **document, tricot_error *error) {
    if (text[strspn(text, " \t\n")] == '\0') {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: line 1: the %s is empty", path,
                            kind->name);
    }
    json_error_t fault;
    if (tc_json_parse(text, kind->flags, document, &fault) == TRICOT_ERROR_MEMORY) {
        return tc_error_no_memory(error);
    }
    if (!*document) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: line %d, column %d: %s%s", path,
                            fault.line, fault.column, fault.text, tc_json_syntax_hint(&fault));
    }
    if (!json_is_object(*document)) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: a %s is an object, not a list", path,
                            kind->name);
    }
    return TRICOT_OK;
}

tricot_status tc_json_read_document(const char *path, const JsonKind *kind, json_t **document,
                                    tricot_error *error) {
    GrowingBuffer text = {0};
    tricot_status status = tc_read_text(path, kind->mebibytes, &text, error);
    if (status == TRICOT_OK && kind->check) {
        status = kind->check(text.data, path, error);
    }
    if (status == TRICOT_OK) {
        status = tc_json_parse_document(text.data, path, kind, document, error);
    }
    free(text.data);
    return tc_explain_file_format(path, ".json", status, error);
}
