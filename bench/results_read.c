/* Reads saved results, and checks that they hold what the tables and the page rely on. */
#include "bench/results.h"
#include "support/error.h"
#include "support/json_file.h"
#include "support/json_values.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEBIBYTES = 64
};

/* Each kind of value is a letter: s string, n number, ? number or null, b boolean, l list of
 * strings, a list, o object. */
typedef struct Field {
    const char *key;
    char kind;
} Field;

static const Field document_fields[] = {
    {"machine", 'o'}, {"results", 'a'}, {"targets", 'a'}, {"skipped", 'a'}, {0}};
static const Field machine_fields[] = {
    {"processor", 's'}, {"cores", 'n'}, {"system", 's'},     {"compiler", 's'},
    {"commit", 's'},    {"date", 's'},  {"build_type", 's'}, {0}};
static const Field result_fields[] = {{"scene", 's'},
                                      {"overrides", 'l'},
                                      {"backend", 's'},
                                      {"device", 's'},
                                      {"driver", 's'},
                                      {"software", 'b'},
                                      {"particles", 'n'},
                                      {"steps", 'n'},
                                      {"ms_per_step", '?'},
                                      {"ns_per_particle_substep", '?'},
                                      {"spread", '?'},
                                      {"strain_mean_run", '?'},
                                      {"threads", '?'},
                                      {"passes", 'o'},
                                      {0}};
static const Field pass_fields[] = {{"dispatches", 'n'}, {"ms", '?'}, {0}};
static const Field target_fields[] = {
    {"name", 's'},   {"work", 's'},     {"unit", 's'}, {"relation", 's'},
    {"target", 'n'}, {"measured", '?'}, {"met", 'b'},  {0}};
static const Field figure_fields[] = {
    {"name", 's'}, {"work", 's'}, {"unit", 's'}, {"measured", '?'}, {0}};
static const Field against_fields[] = {{"version", 's'},         {"commit", 's'},
                                       {"driver", 's'},          {"substeps", 'n'},
                                       {"ms_per_step", 'n'},     {"samples_ms", 'a'},
                                       {"strain_mean_run", 'n'}, {"stretch_mean", '?'},
                                       {"speed", '?'},           {0}};
static const Field cost_fields[] = {{"scene", 's'}, {"overrides", 'l'}, {"shape", 's'}, {0}};
static const Field skipped_fields[] = {{"name", 's'}, {"reason", 's'}, {0}};

static bool is_list_of_strings(const json_t *value) {
    bool strings = json_is_array(value);
    for (size_t i = 0; i < json_array_size(value); i++) {
        strings = strings && json_is_string(json_array_get(value, i));
    }
    return strings;
}

static bool is_of_kind(const json_t *value, char kind) {
    switch (kind) {
    case 's':
        return json_is_string(value);
    case 'n':
        return json_is_number(value);
    case '?':
        return json_is_number(value) || json_is_null(value);
    case 'b':
        return json_is_boolean(value);
    case 'l':
        return is_list_of_strings(value);
    case 'a':
        return json_is_array(value);
    default:
        return json_is_object(value);
    }
}

/* These give the first key that is missing or of the wrong kind, or NULL. */
static const char *bad_field(const json_t *object, const Field *fields) {
    while (fields->key && is_of_kind(json_object_get(object, fields->key), fields->kind)) {
        fields++;
    }
    return fields->key;
}

static const char *bad_entry_field(const json_t *entry, const Field *fields) {
    const char *bad = bad_field(entry, fields);
    const json_t *against = json_object_get(entry, "against");
    if (!bad && against && !json_is_null(against)) {
        bad = bad_field(against, against_fields);
    }
    const char *name;
    const json_t *pass;
    json_object_foreach(json_object_get(entry, "passes"), name, pass) {
        bad = bad ? bad : bad_field(pass, pass_fields);
    }
    return bad;
}

static tricot_status check_entries(const char *path, const json_t *document, const char *list,
                                   const Field *fields, tricot_error *error) {
    size_t i;
    const json_t *entry;
    json_array_foreach(json_object_get(document, list), i, entry) {
        const char *bad = bad_entry_field(entry, fields);
        if (bad) {
            return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s: %s[%zu] has no valid \"%s\"", path,
                                list, i, bad);
        }
    }
    return TRICOT_OK;
}

static tricot_status check_document(const char *path, const json_t *document, tricot_error *error) {
    const char *format = json_string_value(json_object_get(document, "format"));
    if (!format || strcmp(format, RESULTS_FORMAT) != 0) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT,
                            "%s is not the output of tricot bench --json", path);
    }
    const double version = tc_results_number_in(document, "version");
    if (version != RESULTS_VERSION) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT,
                            "%s has version %g, and this program reads version %d", path, version,
                            RESULTS_VERSION);
    }
    const char *bad = bad_field(document, document_fields);
    bad = bad ? bad : bad_field(json_object_get(document, "machine"), machine_fields);
    if (bad) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s has no valid \"%s\"", path, bad);
    }
    tricot_status status = check_entries(path, document, "results", result_fields, error);
    if (status == TRICOT_OK) {
        status = check_entries(path, document, "targets", target_fields, error);
    }
    if (status == TRICOT_OK) {
        status = check_entries(path, document, "figures", figure_fields, error);
    }
    if (status == TRICOT_OK) {
        status = check_entries(path, document, "costs", cost_fields, error);
    }
    return status == TRICOT_OK ? check_entries(path, document, "skipped", skipped_fields, error)
                               : status;
}

tricot_status tc_results_read(const char *path, json_t **document, tricot_error *error) {
    static const JsonKind kind = {.name = "file of results", .mebibytes = MAX_MEBIBYTES};
    *document = NULL;
    tricot_status status = tc_json_read_document(path, &kind, document, error);
    status = status == TRICOT_OK ? check_document(path, *document, error) : status;
    if (status != TRICOT_OK) {
        json_decref(*document);
        *document = NULL;
    }
    return status;
}
