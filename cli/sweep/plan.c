/* Reads and checks a sweep's plan. */
#include "cli/sweep/plan.h"

#include "cli/console.h"
#include "support/json_file.h"
#include "support/nearest.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLAN_MIB = 16
};

static const JsonKind plan_json = {"plan", TYPED_JSON_FLAGS, MAX_PLAN_MIB, NULL};

/* Fails as a scene does, with "must be `expected`, not" and the value. */
static bool reject(const Plan *plan, const char *key, const json_t *value, const char *expected) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
    print_error("%s: %s must be %s%s%.60s", plan->path, key, expected, text ? ", not " : "",
                text ? text : "");
    free(text);
    return false;
}

static bool is_whole(const json_t *value, double most) {
    const double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= most && number == floor(number);
}

static bool is_seed(const json_t *value) {
    return is_whole(value, UINT32_MAX);
}

static bool is_name(const json_t *value) {
    return json_string_length(value) > 0;
}

static bool is_anything(const json_t *value) {
    return value != NULL;
}

static bool check_version(const Plan *plan) {
    const json_t *version = json_object_get(plan->document, "version");
    if (json_object_get(plan->document, "cloths")) {
        print_error("%s is not a plan, such as {\"version\": 1, \"scenes\": [\"flag\"]}, but a "
                    "scene; `tricot run` runs one",
                    plan->path);
        return false;
    }
    if (version && !json_is_number(version)) {
        return reject(plan, "version", version, "a number");
    }
    if (version && json_number_value(version) != PLAN_VERSION) {
        print_error("%s: version must be %d, the only one that this tricot reads", plan->path,
                    PLAN_VERSION);
        return false;
    }
    return true;
}

static Nearest nearest_plan_key(const char *key) {
    static const char *const known[] = {"version",  "scenes", "settings", "seeds",
                                        "backends", "steps",  "math"};
    Nearest nearest = {.typed = key};
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        tc_nearest_offer(&nearest, known[i]);
    }
    return nearest;
}

static bool check_keys(const Plan *plan) {
    const char *key;
    const json_t *value;
    json_object_foreach(plan->document, key, value) {
        const Nearest nearest = nearest_plan_key(key);
        if (strcmp(key, nearest.name) != 0) {
            print_error("%s: unknown key \"%s\"; the nearest is %s (known here: version, scenes, "
                        "settings, seeds, backends, steps, math)%s",
                        plan->path, key, nearest.name,
                        nearest.distance > ONE_SLIP
                            ? "; a scene's key belongs in settings, as in \"settings\": "
                              "{\"solver.substeps\": [10, 20]}"
                            : "");
            return false;
        }
    }
    return true;
}

/* Scenes have steps and a version too. */
static bool is_only_a_plans_key(const char *key) {
    const Nearest nearest = nearest_plan_key(key);
    return strcmp(key, nearest.name) == 0 && strcmp(key, "steps") != 0 &&
           strcmp(key, "version") != 0;
}

/* The place of the first entry that repeats an earlier one, or 0. */
static size_t first_repeat(const json_t *list) {
    json_t *seen = json_object();
    size_t repeat = 0;
    for (size_t i = 0; i < json_array_size(list) && repeat == 0; i++) {
        char *text = json_dumps(json_array_get(list, i), JSON_ENCODE_ANY | JSON_SORT_KEYS);
        repeat = json_object_get(seen, text) ? i : 0;
        json_object_set_new(seen, text, json_true());
        free(text);
    }
    json_decref(seen);
    return repeat;
}

static bool check_list(const Plan *plan, const char *key, const json_t *list,
                       bool (*accepts)(const json_t *), const char *entry) {
    char text[320];
    if (json_array_size(list) == 0) {
        snprintf(text, sizeof text, "a list with at least one %s", entry);
        return reject(plan, key, list, text);
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!accepts(json_array_get(list, i))) {
            char expected[64];
            snprintf(text, sizeof text, "%s[%zu]", key, i);
            snprintf(expected, sizeof expected, "a %s", entry);
            return reject(plan, text, json_array_get(list, i), expected);
        }
    }
    const size_t repeat = first_repeat(list);
    if (repeat > 0) {
        print_error("%s: %s[%zu] repeats an earlier entry", plan->path, key, repeat);
    }
    return repeat == 0;
}

static bool holds_a_seed(json_t *value) {
    const char *key;
    size_t index;
    json_t *inner;
    bool found = json_object_get(value, "seed") != NULL;
    json_object_foreach(value, key, inner) {
        found = found || holds_a_seed(inner);
    }
    json_array_foreach(value, index, inner) {
        found = found || holds_a_seed(inner);
    }
    return found;
}

/* Settings are applied in the plan's order. */
static bool replaces_an_earlier_setting(const Plan *plan, const char *path) {
    const size_t length = strlen(path);
    const char *earlier;
    const json_t *values;
    json_object_foreach(plan->settings, earlier, values) {
        if (strncmp(earlier, path, length) == 0 && strchr(".[", earlier[length])) {
            return earlier[length] != '\0';
        }
    }
    return false;
}

static bool check_setting(const Plan *plan, const char *path, json_t *values) {
    char key[256];
    snprintf(key, sizeof key, "settings[\"%.200s\"]", path);
    const char *last = strrchr(path, '.');
    const char *clash = NULL;
    if (strchr(path, '=')) {
        clash = "holds a value; write \"PATH\": [VALUE, ...]";
    } else if (is_only_a_plans_key(path)) {
        clash = "is a key of the plan, and belongs at its top level";
    } else if (replaces_an_earlier_setting(plan, path)) {
        clash = "would replace a setting before it; put it first";
    } else if (plan->seeds && ((last && strcmp(last, ".seed") == 0) || holds_a_seed(values))) {
        clash = "would be overridden by seeds; leave out one of them";
    } else if (plan->has_steps && strcmp(path, "steps") == 0) {
        clash = "would be overridden by the plan's steps or by --steps; leave out one of them";
    }
    if (clash) {
        print_error("%s: %s %s", plan->path, key, clash);
    }
    return !clash && check_list(plan, key, values, is_anything, "value");
}

static bool read_settings(Plan *plan) {
    plan->settings = json_object_get(plan->document, "settings");
    if (plan->settings && !json_is_object(plan->settings)) {
        return reject(plan, "settings", plan->settings,
                      "an object, such as {\"solver.substeps\": [10, 20]}");
    }
    double combinations = 1;
    const char *path;
    json_t *values;
    json_object_foreach(plan->settings, path, values) {
        if (!check_setting(plan, path, values)) {
            return false;
        }
        combinations *= (double)json_array_size(values);
    }
    const double runs = combinations * (double)json_array_size(plan->scenes) *
                        (double)json_array_size(plan->backends) *
                        (plan->seeds ? (double)json_array_size(plan->seeds) : 1);
    if (runs > MAX_SWEEP_RUNS) {
        print_error("%s: the plan has %.0f runs, and the limit is %d", plan->path, runs,
                    MAX_SWEEP_RUNS);
        return false;
    }
    plan->combinations = (size_t)combinations;
    return true;
}

static bool read_lists(Plan *plan) {
    if (!json_object_get(plan->document, "backends")) {
        json_object_set_new(plan->document, "backends", json_pack("[s]", "cpu"));
    }
    plan->scenes = json_object_get(plan->document, "scenes");
    plan->seeds = json_object_get(plan->document, "seeds");
    plan->backends = json_object_get(plan->document, "backends");
    return check_list(plan, "scenes", plan->scenes, is_name, "scene's name or file") &&
           check_list(plan, "backends", plan->backends, is_name, "backend's name") &&
           (!plan->seeds ||
            check_list(plan, "seeds", plan->seeds, is_seed, "whole number from 0 to 4294967295"));
}

static bool read_steps(const Arguments *arguments, Plan *plan) {
    const json_t *steps = json_object_get(plan->document, "steps");
    if (steps && !is_whole(steps, UINT32_MAX)) {
        return reject(plan, "steps", steps, "a whole number from 0 to 4294967295");
    }
    plan->has_steps = arguments->has_steps || steps;
    plan->steps = arguments->has_steps ? arguments->steps : (uint64_t)json_number_value(steps);
    return true;
}

static bool read_math(const Arguments *arguments, Plan *plan) {
    const json_t *math = json_object_get(plan->document, "math");
    const char *name = json_is_string(math) ? json_string_value(math) : "";
    if (math && strcmp(name, "strict") != 0 && strcmp(name, "fast") != 0) {
        return reject(plan, "math", math, "\"strict\" or \"fast\"");
    }
    plan->math = strcmp(name, "fast") == 0 ? TRICOT_MATH_FAST : TRICOT_MATH_STRICT;
    plan->math = option_text(arguments, "--math") ? arguments->math : plan->math;
    return true;
}

ExitCode read_plan(const Arguments *arguments, Plan *plan) {
    *plan = (Plan){.path = arguments->operands[0]};
    tricot_error error;
    const tricot_status status =
        tc_json_read_document(plan->path, &plan_json, &plan->document, &error);
    if (status != TRICOT_OK) {
        return report_status(status, error.message);
    }
    const bool valid = check_version(plan) && check_keys(plan) && read_lists(plan) &&
                       read_steps(arguments, plan) && read_math(arguments, plan) &&
                       read_settings(plan);
    return valid ? EXIT_OK : EXIT_USAGE;
}
