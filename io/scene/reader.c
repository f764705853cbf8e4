/* Checks JSON values against tables of keys, and words the errors. */
#include "io/scene/reader.h"

#include "io/numbers.h"
#include "io/scene/key_search.h"
#include "support/nearest.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* The solver's bound on lengths, speeds and most other quantities. */
#define LARGEST 1e9

/* Part of an error's message, which may be nearly all of it. */
typedef struct Phrase {
    char text[sizeof(tricot_error)];
} Phrase;

TC_PRINTF(2, 3) static void add(Phrase *phrase, const char *format, ...) {
    const size_t used = strlen(phrase->text);
    va_list values;
    va_start(values, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, values);
    va_end(values);
}

static Phrase path_of(const Node *node) {
    Phrase path;
    tc_node_path(node, path.text, sizeof path.text);
    return path;
}

void tc_reject_as(Reader *reader, const Node *node, tricot_status status, const char *cause) {
    if (reading(reader)) {
        reader->status = tc_error_set(reader->error, status, "%s: %s: %s", reader->scene->path,
                                      node->parent ? path_of(node).text : "the scene", cause);
    }
}

void tc_reject(Reader *reader, const Node *node, const char *format, ...) {
    tricot_error cause;
    va_list values;
    va_start(values, format);
    vsnprintf(cause.message, sizeof cause.message, format, values);
    va_end(values);
    tc_reject_as(reader, node, TRICOT_ERROR_FORMAT, cause.message);
}

void tc_caution(const Reader *reader, const Node *node, const char *format, ...) {
    tricot_error cause;
    va_list values;
    va_start(values, format);
    vsnprintf(cause.message, sizeof cause.message, format, values);
    va_end(values);
    tc_log_warning(reader->options->log, reader->options->user, "%s: %s: %s", reader->scene->path,
                   path_of(node).text, cause.message);
}

void tc_reject_value(Reader *reader, const Node *node, const char *expected) {
    const json_t *value = node->value;
    Phrase found = {""};
    if (json_is_number(value)) {
        add(&found, "%s", tc_format_double(json_number_value(value)).text);
    } else if (json_is_string(value)) {
        add(&found, "the text \"%.60s\"", json_string_value(value));
    } else if (json_is_array(value)) {
        add(&found, "a list of %zu", json_array_size(value));
    } else if (json_is_boolean(value)) {
        add(&found, "%s", json_is_true(value) ? "true" : "false");
    } else {
        add(&found, "%s", json_is_object(value) ? "an object" : "null");
    }
    tc_reject(reader, node, "must be %s, not %s", expected, found.text);
}

void *tc_reader_allocate(Reader *reader, size_t count, size_t size) {
    if (!reading(reader)) {
        return NULL;
    }
    void *block = calloc(count ? count : 1, size);
    tc_buffer_append(&reader->scene->blocks, &block, sizeof block);
    if (!block || reader->scene->blocks.failed) {
        free(block);
        reader->status = tc_error_no_memory(reader->error);
        return NULL;
    }
    return block;
}

void tc_reader_needs_memory(Reader *reader, bool had) {
    if (!had && reading(reader)) {
        reader->status = tc_error_no_memory(reader->error);
    }
}

json_t *tc_reader_table(Reader *reader) {
    json_t *table = json_object();
    tc_reader_needs_memory(reader, json_array_append_new(reader->tables, table) == 0);
    return reading(reader) ? table : NULL;
}

Reader tc_reader_open(tricot_scene *scene, const tricot_scene_options *options,
                      tricot_error *error) {
    Reader reader = {.scene = scene, .options = options, .error = error, .tables = json_array()};
    tc_reader_needs_memory(&reader, scene->document && scene->path);
    reader.materials = tc_reader_table(&reader);
    reader.surfaces = tc_reader_table(&reader);
    reader.cloth_names = tc_reader_table(&reader);
    reader.collider_names = tc_reader_table(&reader);
    reader.character_names = tc_reader_table(&reader);
    reader.group_names = tc_reader_table(&reader);
    return reader;
}

tricot_status tc_reader_close(Reader *reader) {
    json_decref(reader->tables);
    return reader->status;
}

static void reject_number(Reader *reader, const Node *node, const Key *key, bool whole) {
    const bool huge = fabs(json_number_value(node->value)) > LARGEST;
    Phrase expected = {""};
    add(&expected, "%s", whole ? "a whole number" : "a number");
    if (key->least > -LARGEST || huge) {
        add(&expected, " %s %s", key->above ? "above" : "from", tc_format_double(key->least).text);
    }
    if (key->most < LARGEST || huge || whole) {
        add(&expected, " %s %s", key->above ? "and up to" : "to", tc_format_double(key->most).text);
    }
    if (key->infinity) {
        add(&expected, ", or \"%s\"", key->infinity);
    }
    if (key->special) {
        add(&expected, ", or \"%s\"", key->special);
    }
    tc_reject_value(reader, node, expected.text);
}

static double read_number(Reader *reader, const Node *node, const Key *key) {
    const char *word = json_string_value(node->value);
    if (word && key->infinity && strcmp(word, key->infinity) == 0) {
        return INFINITY;
    }
    if (word && key->special && strcmp(word, key->special) == 0) {
        return key->special_value;
    }
    const bool whole = key->type == KEY_UINT32 || key->type == KEY_UINT64;
    const double number = json_number_value(node->value);
    if (!json_is_number(node->value) || number < key->least || number > key->most ||
        (key->above && number == key->least) || (whole && number != floor(number))) {
        reject_number(reader, node, key, whole);
        return 0;
    }
    return number;
}

bool tc_read_numbers(Reader *reader, const Node *node, const Key *key, size_t count,
                     double *values) {
    if (node->value && json_array_size(node->value) != count) {
        Phrase expected = {""};
        add(&expected, "a list of %zu numbers", count);
        tc_reject_value(reader, node, expected.text);
    }
    for (size_t i = 0; i < count && node->value && reading(reader); i++) {
        const Node element = tc_element(node, i);
        values[i] = read_number(reader, &element, key);
    }
    return node->value && reading(reader);
}

static void read_rotation(Reader *reader, const Node *node, double rotation[4]) {
    static const Key component = {.type = KEY_NUMBER, .least = -LARGEST, .most = LARGEST};
    if (json_array_size(node->value) != 4) {
        tc_reject_value(reader, node, "a quaternion [x, y, z, w]");
    }
    if (tc_read_numbers(reader, node, &component, 4, rotation) && !tc_scale_to_unit(rotation, 4)) {
        tc_reject(reader, node, "the quaternion has no length; [0, 0, 0, 1] is no rotation");
    }
}

static uint32_t read_choice(Reader *reader, const Node *node, const char *const *choices) {
    const char *word = json_string_value(node->value);
    Phrase expected = {""};
    for (uint32_t i = 0; choices[i]; i++) {
        if (word && strcmp(word, choices[i]) == 0) {
            return i;
        }
        const char *separator = choices[i + 1] ? ", " : " or ";
        add(&expected, "%s\"%s\"", i > 0 ? separator : "", choices[i]);
    }
    tc_reject_value(reader, node, expected.text);
    return 0;
}

static void require(Reader *reader, const Node *node, bool met, const char *expected) {
    if (!met) {
        tc_reject_value(reader, node, expected);
    }
}

static void store_integer(const Key *key, uint64_t value, void *target) {
    if (key->wide) {
        *(uint64_t *)target = value;
    } else {
        *(uint32_t *)target = (uint32_t)value;
    }
}

bool tc_read_value(Reader *reader, const Node *node, const Key *key, void *target) {
    if (!node->value || !reading(reader)) {
        return false;
    }
    switch (key->type) {
    case KEY_NUMBER:
        *(double *)target = read_number(reader, node, key);
        break;
    case KEY_UINT32:
    case KEY_UINT64:
        store_integer(key, (uint64_t)read_number(reader, node, key), target);
        break;
    case KEY_BOOLEAN:
        require(reader, node, json_is_boolean(node->value), "true or false");
        store_integer(key, json_is_true(node->value), target);
        break;
    case KEY_CHOICE:
        store_integer(key, read_choice(reader, node, key->choices), target);
        break;
    case KEY_TEXT:
        require(reader, node, json_is_string(node->value), "text");
        *(const char **)target = reading(reader) ? json_string_value(node->value) : "";
        break;
    case KEY_VECTOR:
        return tc_read_numbers(reader, node, key, 3, target);
    case KEY_ROTATION:
        read_rotation(reader, node, target);
        break;
    case KEY_OBJECT:
        return tc_read_object(reader, node, key->keys, target);
    }
    return reading(reader);
}

/* Names as many keys as keep the phrase within `room` characters, and counts the others. */
static void add_key_names(Phrase *phrase, const Key *keys, size_t room) {
    size_t left_out = 0;
    add(phrase, "%s", keys->name);
    for (const Key *key = keys + 1; key->name; key++) {
        if (left_out == 0 && strlen(phrase->text) + strlen(", ") + strlen(key->name) <= room) {
            add(phrase, ", %s", key->name);
        } else {
            left_out++;
        }
    }
    if (left_out > 0) {
        add(phrase, " and %zu more", left_out);
    }
}

/* An unknown key is in the wrong place, or else misspelt. */
static void add_guess(Phrase *phrase, const Node *member, const Key *keys) {
    Nearest nearest = {.typed = member->key};
    for (const Key *key = keys; key->name; key++) {
        tc_nearest_offer(&nearest, key->name);
    }
    const KeyPlaces places = tc_find_key_places(member, &nearest);
    for (size_t i = 0; i < places.count; i++) {
        add(phrase, "%s%s", i == 0 ? "it belongs at " : " or ", places.paths[i]);
    }
    if (places.count == 0) {
        add(phrase, "the nearest is \"%s\"", nearest.name);
    }
}

static void check_key_is_known(Reader *reader, const Node *member, const Key *keys) {
    for (const Key *key = keys; key->name; key++) {
        if (strcmp(key->name, member->key) == 0) {
            return;
        }
    }
    const size_t rest =
        strlen(reader->scene->path) + strlen(path_of(member).text) + sizeof ": :  and 999 more)";
    Phrase cause = {"unknown key; "};
    add_guess(&cause, member, keys);
    add(&cause, " (known here: ");
    add_key_names(&cause, keys, rest < sizeof cause.text ? sizeof cause.text - rest : 0);
    tc_reject(reader, member, "%s)", cause.text);
}

static void check_alternatives(Reader *reader, const Node *node, const Key *keys) {
    Phrase wanted = {""};
    for (const Key *key = keys; key->name; key++) {
        if (key->alternative && json_object_get(node->value, key->name)) {
            return;
        }
        if (key->alternative) {
            add(&wanted, "%s\"%s\"", *wanted.text ? " or " : "", key->name);
        }
    }
    if (*wanted.text) {
        tc_reject(reader, node, "needs the key %s", wanted.text);
    }
}

bool tc_read_object(Reader *reader, const Node *node, const Key *keys, void *target) {
    if (!node->value) {
        return false;
    }
    require(reader, node, json_is_object(node->value), "an object");
    for (void *entry = json_object_iter(node->value); entry && reading(reader);
         entry = json_object_iter_next(node->value, entry)) {
        const Node member = tc_member(node, json_object_iter_key(entry));
        check_key_is_known(reader, &member, keys);
    }
    for (const Key *key = keys; key->name && reading(reader); key++) {
        const Node member = tc_member(node, key->name);
        if (key->required && !member.value) {
            tc_reject(reader, node, "needs the key \"%s\"", key->name);
        }
        if (key->stored) {
            tc_read_value(reader, &member, key, (char *)target + key->offset);
        }
    }
    check_alternatives(reader, node, keys);
    return reading(reader);
}

size_t tc_read_length(Reader *reader, const Node *node, const Key *key) {
    const size_t least = key->shortest;
    const size_t most = key->longest;
    if (!node->value) {
        return 0;
    }
    require(reader, node, json_is_array(node->value), "a list");
    const size_t length = json_array_size(node->value);
    if (length < least || length > most) {
        Phrase cause = {""};
        add(&cause, "has %zu entries, but %s %zu", length,
            length < least ? "needs at least" : "the limit is", length < least ? least : most);
        tc_reject_as(reader, node, length < least ? TRICOT_ERROR_FORMAT : TRICOT_ERROR_LIMIT,
                     cause.text);
    }
    return reading(reader) ? length : 0;
}

size_t tc_count_objects(Reader *reader, const Node *node) {
    if (node->value && !json_is_object(node->value) && !json_is_array(node->value)) {
        tc_reject_value(reader, node, "an object or a list of objects");
    }
    return json_is_object(node->value) ? 1 : json_array_size(node->value);
}

Node tc_object_at(const Node *node, size_t index) {
    return json_is_object(node->value) ? *node : tc_element(node, index);
}

/* A name that is given twice is kept as null. */
void tc_note_name(Reader *reader, json_t *table, const char *name, size_t place) {
    if (reading(reader) && *name &&
        json_object_set_new(table, name,
                            json_object_get(table, name) ? json_null()
                                                         : json_integer((json_int_t)place)) != 0) {
        reader->status = tc_error_no_memory(reader->error);
    }
}

bool tc_read_name(Reader *reader, const Node *node, json_t *table, const char *what,
                  uint32_t *place) {
    static const Key text = {.type = KEY_TEXT};
    const char *name = "";
    if (!tc_read_value(reader, node, &text, &name)) {
        return false;
    }
    const json_t *found = json_object_get(table, name);
    if (json_is_null(found)) {
        tc_reject(reader, node, "more than one %s is called \"%.60s\"", what, name);
    } else if (!found) {
        Nearest nearest = {.typed = name};
        for (void *entry = json_object_iter(table); entry;
             entry = json_object_iter_next(table, entry)) {
            tc_nearest_offer(&nearest, json_object_iter_key(entry));
        }
        Phrase cause = {""};
        add(&cause, "no %s is called \"%.60s\"", what, name);
        if (nearest.name) {
            add(&cause, "; the nearest is \"%.60s\"", nearest.name);
        }
        tc_reject_as(reader, node, TRICOT_ERROR_FORMAT, cause.text);
    }
    *place = (uint32_t)json_integer_value(found);
    return reading(reader);
}
