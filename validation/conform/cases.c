/* Names, selects and settles cases. */
#include "validation/conform/cases.h"

#include "support/json_values.h"
#include "validation/conform/inputs.h"

#include <stdio.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    MAX_NAME = 160
};

/* Finds each piece between the stars, as early as it comes after the one before. */
static bool contains(const char *name, const char *pattern) {
    for (; *pattern; pattern += *pattern == '*') {
        const size_t length = strcspn(pattern, "*");
        while (strncmp(name, pattern, length) != 0) {
            if (!*name++) {
                return false;
            }
        }
        name += length;
        pattern += length;
    }
    return true;
}

static bool selects(Filter filter, const char *name) {
    bool asked = false;
    bool found = false;
    for (size_t i = 0; i < filter.count; i++) {
        const char *pattern = filter.patterns[i];
        if (pattern[0] != '!') {
            asked = true;
            found = found || contains(name, pattern);
        } else if (contains(name, pattern + 1)) {
            return false;
        }
    }
    return found || !asked;
}

json_t *tc_add_case(json_t *cases, Filter filter, const char *group, const char *name) {
    char whole[2 * MAX_NAME];
    snprintf(whole, sizeof whole, "%s/%s", group, name);
    if (!selects(filter, whole)) {
        return NULL;
    }
    json_t *entry = json_pack("{so ss}", "name", json_text(whole), "outcome", CASE_NOT_RUN);
    return json_array_append_new(cases, entry) == 0 ? entry : NULL;
}

json_t *tc_unused_kernels(const tricot_world *world) {
    json_t *names = json_array();
    for (uint32_t i = 0; i < tricot_inspect_kernel_count(); i++) {
        if (!tricot_inspect_may_launch(world, i)) {
            json_array_append_new(names, json_string(tricot_inspect_kernel_name(i)));
        }
    }
    return names;
}

void tc_add_kernel_cases(json_t *cases, Filter filter, const json_t *unused) {
    for (uint32_t id = 0; id < tricot_inspect_kernel_count(); id++) {
        const char *kernel = tricot_inspect_kernel_name(id);
        /* The probe's kernel is in no step, and has the case probe/arithmetic. */
        const bool listed = !has_text(unused, kernel) && strcmp(kernel, "probe") != 0;
        for (int input = 0; listed && input < INPUT_COUNT; input++) {
            char name[MAX_NAME];
            snprintf(name, sizeof name, "%s/%s", kernel, tc_input_names[input]);
            json_object_set_new(tc_add_case(cases, filter, "kernel", name), "kernel",
                                json_string(kernel));
        }
    }
}

bool tc_in_group(const json_t *entry, const char *group) {
    const char *name = text_in(entry, "name");
    return name && strncmp(name, group, strlen(group)) == 0 && name[strlen(group)] == '/';
}

json_t *tc_find_case(const json_t *cases, const char *group, const char *name) {
    size_t i;
    json_t *entry;
    json_array_foreach(cases, i, entry) {
        if (tc_in_group(entry, group) &&
            strcmp(text_in(entry, "name") + strlen(group) + 1, name) == 0) {
            return entry;
        }
    }
    return NULL;
}

bool tc_has_outcome(const json_t *entry, const char *outcome) {
    const char *own = text_in(entry, "outcome");
    return own && strcmp(own, outcome) == 0;
}

bool tc_is_failure(const json_t *entry) {
    return tc_has_outcome(entry, CASE_FAILED) || tc_has_outcome(entry, CASE_BROKE);
}

void tc_settle_case(json_t *entry, const char *outcome, json_t *message) {
    if (tc_has_outcome(entry, CASE_NOT_RUN) || tc_has_outcome(entry, CASE_PASSED)) {
        json_string_set(json_object_get(entry, "outcome"), outcome);
        json_object_set(entry, "message", message);
    }
    json_decref(message);
}
