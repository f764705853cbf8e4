/* Reads and checks a sweep's plan. */
#include "cli/sweep/plan.h"

#include "cli/console.h"
#include "support/nearest.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_PLAN_MIB = 16
};

/* Numbers are read as reals, so that 64.0 is 64, as in a scene. */
static ExitCode parse_plan(Plan *plan) {
    GrowingBuffer text = {0};
    tricot_error error;
    const tricot_status status = tc_read_text(plan->path, MAX_PLAN_MIB, &text, &error);
    json_error_t fault;
    if (status == TRICOT_OK) {
        plan->document = json_loads(text.data ? text.data : "",
                                    JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    }
    free(text.data);
    if (status != TRICOT_OK) {
        return report_status(status, error.message);
    }
    if (!plan->document) {
        print_error("%s: line %d, column %d: %s", plan->path, fault.line, fault.column, fault.text);
        return EXIT_USAGE;
    }
    return EXIT_OK;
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
    if (!json_is_object(plan->document) || json_object_get(plan->document, "cloths")) {
        print_error("%s is not a plan, such as {\"version\": 1, \"scenes\": [\"flag\"]}",
                    plan->path);
        return false;
    }
    if (version && json_number_value(version) != PLAN_VERSION) {
        print_error("%s: version must be %d, the only one that this tricot reads", plan->path,
                    PLAN_VERSION);
        return false;
    }
    return true;
}

static bool check_keys(const Plan *plan) {
    static const char *const known[] = {"version",  "scenes", "settings", "seeds",
                                        "backends", "steps",  "math"};
    const char *key;
    const json_t *value;
    json_object_foreach(plan->document, key, value) {
        Nearest nearest = {.typed = key};
        for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
            tc_nearest_offer(&nearest, known[i]);
        }
        if (strcmp(key, nearest.name) != 0) {
            print_error("%s: unknown key \"%s\"; the nearest is %s", plan->path, key, nearest.name);
            return false;
        }
    }
    return true;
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
    if (json_array_size(list) == 0) {
        print_error("%s: %s must be a list with at least one %s", plan->path, key, entry);
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!accepts(json_array_get(list, i))) {
            print_error("%s: %s[%zu] must be a %s", plan->path, key, i, entry);
            return false;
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
        print_error("%s: settings must be an object, such as {\"solver.substeps\": [10, 20]}",
                    plan->path);
        return false;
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
        print_error("%s: steps must be a whole number from 0 to 4294967295", plan->path);
        return false;
    }
    plan->has_steps = arguments->has_steps || steps;
    plan->steps = arguments->has_steps ? arguments->steps : (uint64_t)json_number_value(steps);
    return true;
}

static bool read_math(const Arguments *arguments, Plan *plan) {
    const json_t *math = json_object_get(plan->document, "math");
    const char *name = json_is_string(math) ? json_string_value(math) : "";
    if (math && strcmp(name, "strict") != 0 && strcmp(name, "fast") != 0) {
        print_error("%s: math must be \"strict\" or \"fast\"", plan->path);
        return false;
    }
    plan->math = strcmp(name, "fast") == 0 ? TRICOT_MATH_FAST : TRICOT_MATH_STRICT;
    plan->math = option_text(arguments, "--math") ? arguments->math : plan->math;
    return true;
}

ExitCode read_plan(const Arguments *arguments, Plan *plan) {
    *plan = (Plan){.path = arguments->operands[0]};
    const ExitCode code = parse_plan(plan);
    if (code != EXIT_OK) {
        return code;
    }
    const bool valid = check_version(plan) && check_keys(plan) && read_lists(plan) &&
                       read_steps(arguments, plan) && read_math(arguments, plan) &&
                       read_settings(plan);
    return valid ? EXIT_OK : EXIT_USAGE;
}
