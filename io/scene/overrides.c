/* Applies "path=value" overrides to a scene's document before it is read. */
#include "io/numbers.h"
#include "io/scene/json.h"
#include "io/scene/key_search.h"
#include "io/scene/scene.h"
#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_PATH_PARTS = 16
};

typedef struct Override {
    const char *text;
    const tricot_scene_options *options;
    tricot_error *error;
    const char *parts[MAX_PATH_PARTS];
    size_t part_count;
} Override;

static tricot_status refuse(const Override *override, const char *part, const char *cause) {
    return tc_error_set(override->error, TRICOT_ERROR_ARGUMENT, "cannot set %.200s: %s%.60s%s%s",
                        override->text, part ? "\"" : "", part ? part : "", part ? "\" " : "",
                        cause);
}

/* Splits "cloths[0].grid" or "cloths.0.grid" into its parts, in place. */
static bool split_path(Override *override, char *path) {
    bool bracketed = false;
    while (override->part_count < MAX_PATH_PARTS) {
        const size_t length = strcspn(path, bracketed ? "]" : ".[]");
        if (length == 0 || bracketed != (path[length] == ']')) {
            return false;
        }
        override->parts[override->part_count++] = path;
        path += length;
        if (bracketed) {
            *path++ = '\0';
        }
        if (*path != '.' && *path != '[') {
            return *path == '\0';
        }
        bracketed = *path == '[';
        *path++ = '\0';
    }
    return false;
}

static bool is_index(const char *part) {
    return part[strspn(part, "0123456789")] == '\0';
}

/* A list's entry is picked by its place or by its name. The place after the last adds one. Returns
 * how many entries answer to `part`. */
static size_t find_entry(const json_t *list, const char *part, size_t *index) {
    if (is_index(part)) {
        const unsigned long long place = strtoull(part, NULL, 10);
        *index = (size_t)place;
        return place <= json_array_size(list);
    }
    size_t found = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(list, i), "name"));
        if (name && strcmp(name, part) == 0) {
            *index = i;
            found++;
        }
    }
    return found;
}

/* Takes over `value`. JSON's null removes the entry, so that its default applies. */
static bool put(json_t *container, const char *part, size_t index, json_t *value) {
    if (json_is_null(value)) {
        json_object_del(container, part);
        json_array_remove(container, index);
        return true;
    }
    if (json_is_object(container)) {
        return json_object_set_new_nocheck(container, part, value) == 0;
    }
    return (index < json_array_size(container) ? json_array_set_new(container, index, value)
                                               : json_array_append_new(container, value)) == 0;
}

static tricot_status set_at_path(const Override *override, json_t *container, json_t *value) {
    for (size_t depth = 0;; depth++) {
        const char *part = override->parts[depth];
        size_t index = 0;
        const size_t found = json_is_array(container) ? find_entry(container, part, &index) : 1;
        if (found != 1) {
            return refuse(override, part,
                          found ? "names several entries in that list; give a place"
                                : "is not the place or the name of an entry in that list, whose "
                                  "first is [0]");
        }
        json_t *child = json_is_array(container) ? json_array_get(container, index)
                                                 : json_object_get(container, part);
        if (!child && json_is_null(value)) {
            tc_log_warning(override->options->log, override->options->user,
                           "%.200s removes nothing: the scene has no \"%.60s\" there",
                           override->text, part);
            return TRICOT_OK;
        }
        if (depth + 1 == override->part_count) {
            return put(container, part, index, json_incref(value)) ? TRICOT_OK
                                                                   : TRICOT_ERROR_MEMORY;
        }
        /* A material given by name becomes an object that starts from it. */
        if (!child || (json_is_string(child) && strcmp(part, "material") == 0)) {
            child = is_index(override->parts[depth + 1]) ? json_array()
                                                         : json_pack("{sO*}", "preset", child);
            if (!put(container, part, index, child)) {
                return TRICOT_ERROR_MEMORY;
            }
        } else if (!json_is_object(child) && !json_is_array(child)) {
            return refuse(override, part, "is a single value, with nothing inside it");
        }
        container = child;
    }
}

/* Copies a value, with numbers such as .5, 5. and +5 as JSON spells them. */
static void respell_numbers(const char *text, GrowingBuffer *json) {
    bool quoted = false;
    tc_buffer_append_text(json, "");
    while (*text) {
        const size_t digits = quoted ? 0 : strspn(text, "+-.0123456789eE");
        const size_t length = digits > 0 ? digits : *text == '\\' && text[1] ? 2 : 1;
        double number = 0;
        if (tc_parse_number(text, digits, &number)) {
            tc_buffer_append_text(json, tc_format_double(number).text);
        } else {
            tc_buffer_append(json, text, length);
        }
        quoted = quoted != (*text == '"');
        text += length;
    }
}

/* A name such as 007 must stay text. */
static bool takes_text(const Override *override) {
    size_t last = override->part_count - 1;
    while (last > 0 && is_index(override->parts[last])) {
        last--;
    }
    return tc_is_text_key(override->parts[last]);
}

/* A value is JSON, and a bare word is text. */
static tricot_status parse_value(const Override *override, const char *text, json_t **value) {
    GrowingBuffer respelt = {0};
    if (!takes_text(override)) {
        respell_numbers(text, &respelt);
    }
    json_error_t fault;
    const tricot_status status =
        respelt.failed ? TRICOT_ERROR_MEMORY
                       : tc_json_parse(respelt.data ? respelt.data : text,
                                       TYPED_JSON_FLAGS | JSON_DECODE_ANY, value, &fault);
    free(respelt.data);
    if (status == TRICOT_ERROR_MEMORY) {
        return status;
    }
    if (!*value && *text && strchr("[{\"", *text)) {
        tricot_error cause;
        tc_error_set(&cause, status, "%s%s", fault.text, tc_json_syntax_hint(&fault));
        return refuse(override, NULL, cause.message);
    }
    *value = *value ? *value : json_string(text);
    if (*value) {
        return TRICOT_OK;
    }
    return errno == ENOMEM ? TRICOT_ERROR_MEMORY : refuse(override, NULL, "the value is not UTF-8");
}

tricot_status tc_scene_override(json_t *document, const char *text,
                                const tricot_scene_options *options, tricot_error *error) {
    Override override = {.text = text, .options = options, .error = error};
    const char *equals = strchr(text, '=');
    char *path = tc_format("%.*s", equals ? (int)(equals - text) : 0, text);
    if (!path) {
        return tc_error_no_memory(error);
    }
    if (!equals || !split_path(&override, path)) {
        free(path);
        return refuse(&override, NULL, "write PATH=VALUE, such as cloths[0].grid.rows=64");
    }
    json_t *value = NULL;
    tricot_status status = parse_value(&override, equals + 1, &value);
    if (status == TRICOT_OK) {
        status = set_at_path(&override, document, value);
    }
    json_decref(value);
    free(path);
    return status == TRICOT_ERROR_MEMORY ? tc_error_no_memory(error) : status;
}
