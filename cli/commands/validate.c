/* tricot validate: runs the physics experiments and sets each measurement beside its prediction. */
#include "cli/console.h"
#include "cli/platform.h"
#include "cli/reference.h"
#include "cli/scenes.h"
#include "support/nearest.h"
#include "validation/experiments/catalogue.h"

#include <math.h>
#include <string.h>
#include <tricot/inspect.h>

#define DEFAULT_TIME_LIMIT 120 /* s */

static const char *const methods[] = {"realtime", "implicit", NULL};

typedef struct Tally {
    json_t *findings;
    json_t *skipped;
    size_t failed;
} Tally;

/* A name selects its experiment, and the family that it starts: "strip" selects "strip-links". */
static bool selects(const char *name, const Experiment *experiment) {
    const size_t length = strlen(name);
    return strncmp(name, experiment->name, length) == 0 &&
           (experiment->name[length] == '\0' || experiment->name[length] == '-');
}

static const char *name_given_at(const Arguments *arguments, size_t index) {
    const GivenOption *given = &arguments->given[index];
    return strcmp(given->option->name, "--experiment") == 0 ? given->value : NULL;
}

static bool is_selected(const Arguments *arguments, const Experiment *experiment) {
    bool selected = !option_text(arguments, "--experiment");
    for (size_t i = 0; i < arguments->given_count; i++) {
        const char *name = name_given_at(arguments, i);
        selected |= name && selects(name, experiment);
    }
    return selected;
}

static bool check_name(tricot_method method, const char *name) {
    Nearest nearest = {.typed = name};
    for (size_t i = 0; experiment_at(method, i); i++) {
        if (selects(name, experiment_at(method, i))) {
            return true;
        }
        tc_nearest_offer(&nearest, experiment_at(method, i)->name);
    }
    const tricot_method other =
        method == TRICOT_METHOD_IMPLICIT ? TRICOT_METHOD_REALTIME : TRICOT_METHOD_IMPLICIT;
    for (size_t i = 0; experiment_at(other, i); i++) {
        if (selects(name, experiment_at(other, i))) {
            print_error("the experiment \"%s\" needs --method %s", name, methods[other]);
            return false;
        }
    }
    print_error("there is no experiment \"%s\"; the nearest is %s (see --list)", name,
                nearest.name);
    return false;
}

static bool check_names(const Arguments *arguments, tricot_method method) {
    for (size_t i = 0; i < arguments->given_count; i++) {
        const char *name = name_given_at(arguments, i);
        if (name && !check_name(method, name)) {
            return false;
        }
    }
    return true;
}

static ExitCode list_experiments(const Arguments *arguments, tricot_method method) {
    json_t *list = json_array();
    for (size_t i = 0; experiment_at(method, i); i++) {
        const Experiment *experiment = experiment_at(method, i);
        if (!is_selected(arguments, experiment)) {
            continue;
        }
        if (!arguments->json) {
            puts(experiment->name);
        } else if (json_array_append_new(list, json_pack("{ss}", "name", experiment->name)) != 0) {
            json_decref(list);
            return report_out_of_memory();
        }
    }
    if (arguments->json) {
        return print_json(json_pack("{so}", "experiments", list));
    }
    json_decref(list);
    return EXIT_OK;
}

/* An error and its tolerance: in per cent, or absolute where 0 is expected. */
static void print_error_and_bound(const Finding *finding, double error, double tolerance) {
    if (finding->expected == 0) {
        printf(" %8.2g %9g", error, tolerance);
    } else if (isfinite(tolerance)) {
        printf(" %+7.2f%% %8.3g%%", 100 * error, 100 * tolerance);
    } else {
        printf(" %+7.2f%% %9s", 100 * error, "none");
    }
}

static void print_default_run(const Finding *finding) {
    const DefaultRun *run = &finding->by_default;
    if (run->substeps == 0) {
        printf("%30s", "");
        return;
    }
    printf("  %8u%c", (unsigned)run->substeps, run->converged ? ' ' : '*');
    print_error_and_bound(finding, run->error, run->tolerance);
}

static void print_heading(const tricot_device_info *device, tricot_method method) {
    if (method == TRICOT_METHOD_IMPLICIT) {
        printf("the implicit reference, on %s\n\n%-34s %-19s %10s %8s %10s %8s %9s  %s\n",
               device->name, "experiment", "quantity", "expected", "cells", "measured", "error",
               "tolerance", "result");
        return;
    }
    printf("%s: %s\n\n%66s%-40s%s\n", device->backend, device->name, "", "converged",
           "default (* not converged)");
    printf("%-34s %-19s %10s %8s %10s %8s %9s  %8s  %8s %9s  %s\n", "experiment", "quantity",
           "expected", "substeps", "measured", "error", "tolerance", "substeps", "error",
           "tolerance", "result");
}

static void print_finding(const Experiment *experiment, const Finding *finding,
                          tricot_method method) {
    const bool implicit = method == TRICOT_METHOD_IMPLICIT;
    printf("%-34s %-19s %10.6g ", experiment->name, finding->quantity, finding->expected);
    if (finding->skipped && finding->estimated_seconds == 0) {
        puts(" skipped: it is lengthy");
        return;
    }
    if (finding->skipped) {
        printf(" skipped: it would take about %.0f s\n", finding->estimated_seconds);
        return;
    }
    printf("%8u %10.*g",
           (unsigned)(implicit ? experiment->recipe.cells : experiment->recipe.substeps),
           finding->expected == 0 ? 2 : 6, finding->measured);
    print_error_and_bound(finding, finding->error, experiment->tolerance);
    if (!implicit) {
        print_default_run(finding);
    }
    printf("  %s\n", finding->passed ? "passed" : "FAILED");
    for (uint32_t i = 0; i < finding->level_count; i++) {
        const RefinementLevel *level = &finding->levels[i];
        printf("  %2u %-29s %-19s %10s %8u %10.6g %+7.2f%%\n", (unsigned)level->recipe.cells,
               "cells", experiment->kind->quantity, "",
               (unsigned)(implicit ? level->recipe.cells : level->recipe.substeps), level->measured,
               100 * level->error);
    }
}

static json_t *describe_default_run(const DefaultRun *run) {
    if (run->substeps == 0) {
        return json_null();
    }
    return json_pack("{si sb so so so sb}", "substeps", (int)run->substeps, "converged",
                     run->converged, "measured", json_finite(run->measured), "error",
                     json_finite(run->error), "tolerance", json_finite(run->tolerance), "passed",
                     run->passed);
}

static json_t *describe_levels(const Finding *finding) {
    json_t *levels = json_array();
    for (uint32_t i = 0; i < finding->level_count; i++) {
        const RefinementLevel *level = &finding->levels[i];
        json_t *entry = json_pack("{si si so so}", "cells", (int)level->recipe.cells, "substeps",
                                  (int)level->recipe.substeps, "measured",
                                  json_finite(level->measured), "error", json_finite(level->error));
        if (json_array_append_new(levels, entry) != 0) {
            json_decref(levels);
            return NULL;
        }
    }
    return levels;
}

/* False if memory ran out. */
static bool record(Tally *tally, const Experiment *experiment, const Finding *finding) {
    if (finding->skipped) {
        json_t *entry =
            json_pack("{ss ss sf}", "name", experiment->name, "reason",
                      finding->estimated_seconds > 0 ? "over the time limit" : "lengthy",
                      "estimated_seconds", finding->estimated_seconds);
        return json_array_append_new(tally->skipped, entry) == 0;
    }
    tally->failed += !finding->passed;
    // clang-format off
    json_t *entry = json_pack("{ss ss sf sf so so sf sb so si si so}",
        "name", experiment->name,
        "quantity", finding->quantity,
        "parameter", experiment->recipe.parameter,
        "expected", finding->expected,
        "measured", json_finite(finding->measured),
        "error", json_finite(finding->error),
        "tolerance", experiment->tolerance,
        "passed", finding->passed,
        "levels", describe_levels(finding),
        "cells", (int)experiment->recipe.cells,
        "substeps", (int)experiment->recipe.substeps,
        "default", describe_default_run(&finding->by_default));
    // clang-format on
    return json_array_append_new(tally->findings, entry) == 0;
}

static ExitCode run_selected(const Arguments *arguments, const Laboratory *laboratory,
                             Tally *tally) {
    const tricot_method method = laboratory->method;
    for (size_t i = 0; experiment_at(method, i); i++) {
        const Experiment *experiment = experiment_at(method, i);
        if (!is_selected(arguments, experiment)) {
            continue;
        }
        Finding finding;
        tricot_error error = {""};
        const tricot_status status = tc_run_experiment(laboratory, experiment, &finding, &error);
        if (status != TRICOT_OK) {
            tc_error_set(&error, status, "%s: %s", experiment->name, error.message);
            return report_status(status, error.message);
        }
        if (!record(tally, experiment, &finding)) {
            return report_out_of_memory();
        }
        if (!arguments->json) {
            print_finding(experiment, &finding, method);
            fflush(stdout);
        }
    }
    return EXIT_OK;
}

static ExitCode conclude(const Arguments *arguments, const tricot_device_info *device,
                         tricot_method method, const Tally *tally) {
    const size_t skipped = json_array_size(tally->skipped);
    ExitCode code = EXIT_OK;
    if (arguments->json) {
        // clang-format off
        code = print_json(json_pack("{so so so ss ss si sb sO sO}",
            "backend", json_text(device->backend),
            "device", json_text(device->name),
            "driver", json_text(device->driver),
            "method", methods[method],
            "math", math_name(arguments->math),
            "solver_revision", (int)tricot_solver_revision(),
            "passed", tally->failed == 0,
            "experiments", tally->findings,
            "skipped", tally->skipped));
        // clang-format on
    } else {
        printf("\n%zu passed, %zu failed, %zu skipped%s\n",
               json_array_size(tally->findings) - tally->failed, tally->failed, skipped,
               skipped ? " (--full runs them)" : "");
    }
    return code == EXIT_OK && tally->failed ? EXIT_FAILED : code;
}

static bool choose_method(const Arguments *arguments, Laboratory *laboratory) {
    uint32_t method = TRICOT_METHOD_REALTIME;
    if (!option_choice(arguments, "--method", methods, &method)) {
        return false;
    }
    laboratory->method = method;
    if (method == TRICOT_METHOD_REALTIME) {
        return true;
    }
    if (arguments->backend || arguments->math != TRICOT_MATH_STRICT ||
        option_text(arguments, "--time-limit")) {
        print_error("--method implicit has no --backend, --math or --time-limit");
        return false;
    }
    laboratory->world.backend = REFERENCE_BACKEND;
    return true;
}

static ExitCode run_validate(const Arguments *arguments) {
    Laboratory laboratory = {.world = world_options(arguments),
                             .time_limit = DEFAULT_TIME_LIMIT,
                             .clock = monotonic_seconds};
    if (!choose_method(arguments, &laboratory) || !check_names(arguments, laboratory.method) ||
        !option_number(arguments, "--time-limit", 0, &laboratory.time_limit)) {
        return EXIT_USAGE;
    }
    if (option_text(arguments, "--list")) {
        return list_experiments(arguments, laboratory.method);
    }
    tricot_device_info device;
    tricot_error error = {""};
    const tricot_status status =
        tricot_device_describe(laboratory.world.backend, &device, sizeof device, &error);
    if (status != TRICOT_OK) {
        return report_status(status, error.message);
    }
    if (option_text(arguments, "--full") ||
        (!device.software && !option_text(arguments, "--time-limit"))) {
        laboratory.time_limit = 0;
    }
    laboratory.takes_lengthy =
        option_text(arguments, "--full") || option_text(arguments, "--experiment");
    if (!arguments->json) {
        print_heading(&device, laboratory.method);
    }
    Tally tally = {json_array(), json_array(), 0};
    ExitCode code = run_selected(arguments, &laboratory, &tally);
    if (code == EXIT_OK) {
        code = conclude(arguments, &device, laboratory.method, &tally);
    }
    json_decref(tally.findings);
    json_decref(tally.skipped);
    return code;
}

static const Option options[] = {
    {"--experiment", "NAME", "run only this experiment or family; may be repeated", NULL},
    {"--method", "METHOD", "realtime, or implicit for the reference's experiments", NULL},
    {"--list", NULL, "name the experiments without running them", NULL},
    {"--time-limit", "SECONDS", "skip experiments that would take longer; 0 is no limit", NULL},
    {"--full", NULL, "skip nothing, however lengthy it is or slow the device", NULL},
    {NULL, NULL, NULL, NULL}};

const Command command_validate = {
    .name = "validate",
    .summary = "Check the solver against closed-form mechanics",
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .options = options,
    .details = "The time limit is 120 s for each experiment on a software device, and none on any "
               "other.\nA real-time one runs with enough substeps to converge, and again with the "
               "automatic "
               "ones that a scene gets.\nA tolerance is a fraction of the expected value, or "
               "absolute where that "
               "is 0.",
    .run = run_validate};
