/* Expands a plan into its cases and runs, and names each run by what its result depends on. */
#include "bench/catalogue.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/scenes.h"
#include "cli/sweep/sweep.h"
#include "support/files.h"
#include "support/json_file.h"
#include "support/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

static ExitCode check_is_spared(const Sweep *sweep, const char *input) {
    static const char *const written[] = {SWEEP_JOURNAL, SWEEP_LOCK, SWEEP_REPORT, SWEEP_PAGE};
    ExitCode code = EXIT_OK;
    for (size_t i = 0; i < sizeof written / sizeof *written && code == EXIT_OK; i++) {
        char *path = tc_format("%s/%s", sweep->folder, written[i]);
        char writer[64];
        snprintf(writer, sizeof writer, "the sweep's %s", written[i]);
        code = !path                                  ? report_out_of_memory()
               : would_overwrite(writer, path, input) ? EXIT_USAGE
                                                      : EXIT_OK;
        free(path);
    }
    return code;
}

/* A file beside the plan, or else the bundled or benchmark scene of that name. The caller frees
 * the path, whatever it returns. */
static ExitCode find_scene(const Plan *plan, const char *name, char **path) {
    *path = tc_file_beside(plan->path, name);
    if (!*path || tc_file_kind(*path) == FILE_KIND_REGULAR) {
        return *path ? EXIT_OK : report_out_of_memory();
    }
    if (is_bare_name(name)) {
        free(*path);
        *path = tc_catalogue_has(name) ? tc_format("%s", name) : bundled_scene(name);
    }
    const char *hint = tc_json_path_hint(name);
    if (*hint) {
        print_error("%s: scenes: there is no file %s%s", plan->path, name, hint);
        return EXIT_USAGE;
    }
    return *path ? EXIT_OK : report_unknown_scene(name);
}

/* A copy in which whole numbers are integers, so that 10 is not shown as 10.0. */
static json_t *with_integers(json_t *value) {
    const double number = json_real_value(value);
    if (json_is_real(value) && number == floor(number) && fabs(number) < 0x1p53) {
        return json_integer((json_int_t)number);
    }
    json_t *copy = json_copy(value);
    size_t i;
    const char *key;
    json_t *inner;
    bool whole = true;
    json_array_foreach(value, i, inner) {
        whole = json_array_set_new(copy, i, with_integers(inner)) == 0 && whole;
    }
    json_object_foreach(value, key, inner) {
        whole = json_object_set_new(copy, key, with_integers(inner)) == 0 && whole;
    }
    if (!whole) {
        json_decref(copy);
    }
    return whole ? copy : NULL;
}

/* Exact JSON, which shows 0.1 as 0.1. The caller frees it. */
static char *brief_text(const json_t *value) {
    const size_t flags = JSON_COMPACT | JSON_ENCODE_ANY;
    char *text = json_dumps(value, flags | JSON_REAL_PRECISION(15));
    json_t *read_back = json_loads(text, JSON_DECODE_ANY, NULL);
    if (!json_equal(value, read_back)) {
        free(text);
        text = json_dumps(value, flags);
    }
    json_decref(read_back);
    return text;
}

static bool add_override(json_t *overrides, const char *path, const json_t *value) {
    char *text = brief_text(value);
    const bool added =
        text && json_array_append_new(overrides, json_sprintf("%s=%s", path, text)) == 0;
    free(text);
    return added;
}

/* The last setting varies fastest. */
static bool choose_settings(const Sweep *sweep, size_t combination, SweepCase *into) {
    into->settings = json_object();
    into->overrides = json_array();
    bool whole = into->settings && into->overrides;
    for (size_t i = 0; i < sweep->arguments->override_count && whole; i++) {
        json_t *given = json_string_nocheck(sweep->arguments->overrides[i]);
        whole = json_array_append_new(into->overrides, given) == 0;
    }
    size_t stride = sweep->plan.combinations;
    const char *path;
    const json_t *values;
    json_object_foreach(sweep->plan.settings, path, values) {
        stride /= json_array_size(values);
        json_t *value = json_array_get(values, combination / stride % json_array_size(values));
        whole = whole && json_object_set_new(into->settings, path, with_integers(value)) == 0 &&
                add_override(into->overrides, path, json_object_get(into->settings, path));
    }
    return whole;
}

static ExitCode load_case(const SweepCase *one, tricot_scene **scene) {
    Arguments arguments = {.override_count = json_array_size(one->overrides)};
    arguments.overrides = calloc(arguments.override_count + 1, sizeof *arguments.overrides);
    if (!arguments.overrides) {
        return report_out_of_memory();
    }
    for (size_t i = 0; i < arguments.override_count; i++) {
        arguments.overrides[i] = json_string_value(json_array_get(one->overrides, i));
    }
    const ExitCode code = load_scene(&arguments, one->path, scene);
    free(arguments.overrides);
    if (code != EXIT_OK && json_object_size(one->settings) > 0) {
        char *settings = brief_text(one->settings);
        print_error("that is the plan's scene \"%s\" with the settings %s", one->name,
                    settings ? settings : "");
        free(settings);
    }
    return code;
}

/* The keys that seed what is random in a scene: its gusts and its ripples. */
static json_t *seed_paths(const tricot_scene *scene) {
    json_t *document = json_loads(tricot_scene_text(scene), JSON_DECODE_INT_AS_REAL, NULL);
    json_t *paths = document ? json_array() : NULL;
    bool whole = !json_object_get(document, "air") ||
                 json_array_append_new(paths, json_string("air.seed")) == 0;
    size_t i;
    const json_t *cloth;
    json_array_foreach(json_object_get(document, "cloths"), i, cloth) {
        if (whole && json_object_get(json_object_get(cloth, "grid"), "ripple")) {
            json_t *path = json_sprintf("cloths[%u].grid.ripple.seed", (unsigned)i);
            whole = json_array_append_new(paths, path) == 0;
        }
    }
    json_decref(document);
    if (!whole) {
        json_decref(paths);
    }
    return whole ? paths : NULL;
}

static void free_case(SweepCase *one) {
    free(one->path);
    json_decref(one->settings);
    json_decref(one->seed);
    json_decref(one->overrides);
}

static ExitCode add_case(Sweep *sweep, const SweepCase *unseeded, json_t *seed,
                         const json_t *paths) {
    SweepCase *one = &sweep->cases[sweep->case_count++];
    *one = (SweepCase){.name = unseeded->name,
                       .path = tc_format("%s", unseeded->path),
                       .settings = json_incref(unseeded->settings),
                       .seed = with_integers(seed),
                       .overrides = json_copy(unseeded->overrides)};
    bool whole = one->path && one->seed && one->overrides;
    for (size_t i = 0; i < json_array_size(paths) && whole; i++) {
        whole =
            add_override(one->overrides, json_string_value(json_array_get(paths, i)), one->seed);
    }
    tricot_scene *scene = NULL;
    ExitCode code = whole ? load_case(one, &scene) : report_out_of_memory();
    for (uint32_t i = 0; code == EXIT_OK && tricot_scene_file(scene, i); i++) {
        code = check_is_spared(sweep, tricot_scene_file(scene, i));
    }
    if (code == EXIT_OK) {
        one->steps = sweep->plan.has_steps ? sweep->plan.steps : tricot_scene_steps(scene);
        one->scene_digest = tc_text_digest(tricot_scene_text(scene));
    }
    tricot_scene_destroy(scene);
    return code;
}

static ExitCode add_seeded_cases(Sweep *sweep, const SweepCase *unseeded) {
    tricot_scene *scene = NULL;
    ExitCode code = load_case(unseeded, &scene);
    json_t *paths = code == EXIT_OK ? seed_paths(scene) : NULL;
    tricot_scene_destroy(scene);
    if (!paths) {
        return code == EXIT_OK ? report_out_of_memory() : code;
    }
    if (json_array_size(paths) == 0) {
        tc_log_warning(print_warning, NULL,
                       "%s has no air and no ripple for a seed to change, so it runs without seeds",
                       unseeded->name);
        code = add_case(sweep, unseeded, json_null(), NULL);
    }
    const size_t seeds = json_array_size(paths) ? json_array_size(sweep->plan.seeds) : 0;
    for (size_t i = 0; i < seeds && code == EXIT_OK; i++) {
        code = add_case(sweep, unseeded, json_array_get(sweep->plan.seeds, i), paths);
    }
    json_decref(paths);
    return code;
}

static ExitCode add_cases(Sweep *sweep, const char *name, size_t combination) {
    SweepCase unseeded = {.name = name};
    ExitCode code = find_scene(&sweep->plan, name, &unseeded.path);
    if (code == EXIT_OK && !choose_settings(sweep, combination, &unseeded)) {
        code = report_out_of_memory();
    }
    if (code == EXIT_OK) {
        code = sweep->plan.seeds ? add_seeded_cases(sweep, &unseeded)
                                 : add_case(sweep, &unseeded, json_null(), NULL);
    }
    free_case(&unseeded);
    return code;
}

/* Threads are left out, since ranks choose their own. */
static void name_run(const Sweep *sweep, SweepRun *run) {
    const Arguments *arguments = sweep->arguments;
    static const char *const shapes[] = {"", " fused", " plain"};
    char inputs[256];
    snprintf(inputs, sizeof inputs,
             "%s %" PRIu32 " %016" PRIx64 " %" PRIu64 " %.64s %" PRIu32 " %.32s %" PRIu32 "%s",
             tricot_version(), tricot_solver_revision(), run->of->scene_digest, run->of->steps,
             run->backend, sweep->plan.math, arguments->simd ? arguments->simd : "",
             arguments->group_size, shapes[arguments->launches]);
    snprintf(run->key, sizeof run->key, "%016" PRIx64, tc_text_digest(inputs));
}

ExitCode list_runs(Sweep *sweep) {
    const Plan *plan = &sweep->plan;
    const size_t backends = json_array_size(plan->backends);
    const size_t unseeded = json_array_size(plan->scenes) * plan->combinations;
    const size_t most = unseeded * (plan->seeds ? json_array_size(plan->seeds) : 1);
    sweep->cases = calloc(most, sizeof *sweep->cases);
    sweep->runs = calloc(most * backends, sizeof *sweep->runs);
    if (!sweep->cases || !sweep->runs) {
        return report_out_of_memory();
    }
    ExitCode code = check_is_spared(sweep, plan->path);
    for (size_t i = 0; i < unseeded && code == EXIT_OK; i++) {
        const json_t *scene = json_array_get(plan->scenes, i / plan->combinations);
        code = add_cases(sweep, json_string_value(scene), i % plan->combinations);
    }
    if (code != EXIT_OK) {
        return code;
    }
    sweep->run_count = sweep->case_count * backends;
    for (size_t i = 0; i < sweep->run_count; i++) {
        SweepRun *run = &sweep->runs[i];
        run->of = &sweep->cases[i / backends];
        run->backend = json_string_value(json_array_get(plan->backends, i % backends));
        name_run(sweep, run);
    }
    return EXIT_OK;
}

void free_runs(Sweep *sweep) {
    for (size_t i = 0; i < sweep->run_count; i++) {
        json_decref(sweep->runs[i].result);
    }
    for (size_t i = 0; i < sweep->case_count; i++) {
        free_case(&sweep->cases[i]);
    }
    free(sweep->runs);
    free(sweep->cases);
}

/* The scene is loaded again, since a sweep's scenes need not fit in memory together. */
ExitCode describe_job(const Sweep *sweep, const SweepRun *run, json_t **job) {
    tricot_scene *scene = NULL;
    ExitCode code = load_case(run->of, &scene);
    if (code == EXIT_OK && tc_text_digest(tricot_scene_text(scene)) != run->of->scene_digest) {
        print_error("%s changed while the sweep ran; start the sweep again to run the new scene",
                    run->of->path);
        code = EXIT_USAGE;
    } else if (code == EXIT_OK) {
        *job = json_pack("{ss ss ss sI si si}", "name", run->of->name, "scene",
                         tricot_scene_text(scene), "backend", run->backend, "steps",
                         (json_int_t)run->of->steps, "math", (int)sweep->plan.math,
                         "solver_revision", (int)tricot_solver_revision());
        code = *job ? EXIT_OK : report_out_of_memory();
    }
    tricot_scene_destroy(scene);
    return code;
}
