/* `tricot bench`: times scenes, measures the speed targets, counts a GPU's costs, and merges saved
 * results. */
#include "bench/conflicts.h"
#include "bench/cost.h"
#include "bench/page.h"
#include "bench/results.h"
#include "bench/settling.h"
#include "bench/suite.h"
#include "bench/tables.h"
#include "cli/bench/spawner.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/scenes.h"
#include "support/files.h"

#include <stdlib.h>

enum {
    MERGED_VERSION = 1,
    DEFAULT_REPEATS = 5,
    DEFAULT_BUDGET = 20 /* s */
};

/* False, with an error, if `mode` is given together with one of `others`. */
static bool check_excludes(const Arguments *arguments, const char *mode, const char *const *others,
                           const char *reason) {
    for (; option_text(arguments, mode) && *others; others++) {
        if (option_text(arguments, *others)) {
            print_error("%s %s, so it cannot go with %s", mode, reason, *others);
            return false;
        }
    }
    return true;
}

static bool check_combination(const Arguments *arguments) {
    static const char *const workload[] = {"--backend", "--steps",    "--set",    "--threads",
                                           "--math",    "--window",   "--budget", "--group-size",
                                           "--strain",  "--launches", NULL};
    static const char *const timing[] = {"--targets", "--repeats", "--simd", "--against", NULL};
    static const char *const timed[] = {"--targets", "--merge",  "--repeats", "--window",
                                        "--budget",  "--strain", "--passes",  "--report",
                                        "--against", NULL};
    static const char *const unsettled[] = {"--targets", "--merge",   "--cost",    "--against",
                                            "--strain",  "--backend", "--threads", "--math",
                                            "--steps",   "--window",  "--budget",  NULL};
    static const char *const budget[] = {"--budget", NULL};
    static const char *const strain[] = {"--strain", NULL};
    static const char *const json[] = {"--json", NULL};
    if (option_text(arguments, "--merge") && arguments->operand_count == 0) {
        print_error("--merge needs files that tricot bench --json wrote");
        return false;
    }
    return check_excludes(arguments, "--cost", timed, "counts, and times nothing") &&
           check_excludes(arguments, "--settle", unsettled,
                          "times the reference against one thread of cpu") &&
           check_excludes(arguments, "--targets", workload, "fixes the work") &&
           check_excludes(arguments, "--strain", budget, "needs each scene's whole run") &&
           check_excludes(arguments, "--against", strain,
                          "gives both programs the same substeps") &&
           check_excludes(arguments, "--merge", workload, "times nothing") &&
           check_excludes(arguments, "--merge", timing, "times nothing") &&
           check_excludes(arguments, "--markdown", json, "prints tables");
}

static void note_progress(const char *label, uint64_t done, uint64_t total) {
    stop_spawner_if_interrupted();
    show_progress(label, done, total);
}

static bool read_options(const Arguments *arguments, SuiteOptions *options) {
    const bool fixed_length = arguments->has_steps || option_text(arguments, "--window") ||
                              option_text(arguments, "--targets") ||
                              option_text(arguments, "--settle") ||
                              option_text(arguments, "--strain");
    uint64_t repeats = DEFAULT_REPEATS;
    *options = (SuiteOptions){.method = {.budget = fixed_length ? 0 : DEFAULT_BUDGET,
                                         .clock = monotonic_seconds,
                                         .progress = note_progress,
                                         .chooses_repeats = !option_text(arguments, "--repeats")},
                              .spawner = &spawner,
                              .world = world_options(arguments)};
    tricot_scene_options_default(&options->scene, sizeof options->scene);
    options->scene.overrides = arguments->overrides;
    options->scene.override_count = arguments->override_count;
    options->scene.log = print_warning;
    const bool valid =
        option_integer(arguments, "--repeats", 1, MAX_REPEATS, &repeats) &&
        option_integer(arguments, "--steps", LEAST_STEPS, UINT32_MAX, &options->steps) &&
        option_integer(arguments, "--window", 1, UINT32_MAX, &options->window) &&
        option_number(arguments, "--budget", 0, &options->method.budget) &&
        option_number(arguments, "--strain", 1e-9, &options->strain);
    options->method.repeats = (uint32_t)repeats;
    return valid;
}

static tricot_status run_suite(const Arguments *arguments, const SuiteOptions *options,
                               json_t *document, tricot_error *error) {
    if (option_text(arguments, "--cost")) {
        return tc_count_costs(arguments->operands, arguments->operand_count, options,
                              option_text(arguments, "--launches") != NULL, document, error);
    }
    if (option_text(arguments, "--settle")) {
        return tc_time_settling(arguments->operands, arguments->operand_count, options, document,
                                error);
    }
    return (option_text(arguments, "--targets") ? tc_run_targets : tc_run_scenes)(
        arguments->operands, arguments->operand_count, options, document, error);
}

static tricot_status measure(const Arguments *arguments, SuiteOptions options, json_t *runs,
                             tricot_error *error) {
    json_t *document = tc_results_create();
    if (json_array_append_new(runs,
                              json_pack("{ss so}", "name", "this run", "document", document))) {
        return tc_error_no_memory(error);
    }
    char *folder = bundled_scenes_folder();
    const char *other = option_text(arguments, "--against");
    Rival rival;
    options.bundled_folder = folder;
    options.rival = other ? &rival : NULL;
    tricot_status status = other ? tc_rival_find(other, &spawner, &rival, error) : TRICOT_OK;
    status = status == TRICOT_OK ? run_suite(arguments, &options, document, error) : status;
    close_spawner();
    free(folder);
    clear_progress();
    return status;
}

static tricot_status read_saved(const Arguments *arguments, json_t *runs, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < arguments->operand_count && status == TRICOT_OK; i++) {
        json_t *document = NULL;
        status = tc_results_read(arguments->operands[i], &document, error);
        if (status == TRICOT_OK &&
            json_array_append_new(runs,
                                  json_pack("{so so}", "name", json_text(arguments->operands[i]),
                                            "document", document)) != 0) {
            status = tc_error_no_memory(error);
        }
    }
    return status;
}

static ExitCode print_runs(const Arguments *arguments, const json_t *runs) {
    const TableOptions options = {.markdown = option_text(arguments, "--markdown") != NULL,
                                  .passes = option_text(arguments, "--passes") != NULL};
    size_t i;
    const json_t *run;
    json_array_foreach(runs, i, run) {
        json_t *document = json_object_get(run, "document");
        if (arguments->json) {
            return print_json(json_incref(document));
        }
        if (json_array_size(runs) > 1) {
            fputs(i > 0 ? "\n" : "", stdout);
            tc_print(stdout, "%s\n\n", text_in(run, "name"));
        }
        if (!tc_print_tables(stdout, document, options)) {
            return report_out_of_memory();
        }
    }
    return EXIT_OK;
}

/* Reports each result that is wrong, and if it was just `measured`, each that blew up. */
static bool is_sound(const json_t *run, bool measured) {
    bool sound = true;
    size_t i;
    const json_t *result;
    json_array_foreach(json_object_get(json_object_get(run, "document"), "results"), i, result) {
        const char *fault = measured && !true_in(result, "finite")
                                ? "the state is not finite, so it was not timed"
                                : tc_results_fault(result);
        if (fault) {
            print_error("%s on %s: %s", text_in(result, "scene"), text_in(result, "backend"),
                        fault);
            sound = false;
        }
    }
    return sound;
}

static ExitCode print_measured(const Arguments *arguments, const json_t *runs) {
    const ExitCode printed = print_runs(arguments, runs);
    return printed == EXIT_OK && !is_sound(json_array_get(runs, 0), true) ? EXIT_FAILED : printed;
}

static ExitCode print_merged(const Arguments *arguments, const json_t *runs) {
    json_t *conflicts = tc_find_conflicts(runs);
    if (!conflicts) {
        return report_out_of_memory();
    }
    bool passed = json_array_size(conflicts) == 0;
    for (size_t i = 0; i < json_array_size(runs); i++) {
        passed &= is_sound(json_array_get(runs, i), false);
    }
    const ExitCode printed =
        arguments->json ? print_json(json_pack("{ss si sb sO sO}", "format", "tricot-bench-merged",
                                               "version", MERGED_VERSION, "passed", passed,
                                               "conflicts", conflicts, "runs", runs))
                        : print_runs(arguments, runs);
    for (size_t i = 0; i < json_array_size(conflicts) && !arguments->json; i++) {
        tc_print(stdout, "\nHASHES DIFFER: %s\n", text_in(json_array_get(conflicts, i), "message"));
    }
    json_decref(conflicts);
    return printed == EXIT_OK && !passed ? EXIT_FAILED : printed;
}

static bool write_page(FILE *stream, const void *runs) {
    return tc_write_page(stream, runs);
}

/* The tables are printed even if the page cannot be written, so that the run is not lost. */
static ExitCode finish(const Arguments *arguments, const json_t *runs) {
    const ExitCode written = write_output(option_text(arguments, "--report"), write_page, runs);
    const ExitCode printed =
        (option_text(arguments, "--merge") ? print_merged : print_measured)(arguments, runs);
    return written != EXIT_OK ? written : printed;
}

/* The suite loads each scene in its turn, which is too late to hear that a name is misspelt, or
 * that the report would replace a mesh. */
static ExitCode check_scenes(const Arguments *arguments) {
    if (option_text(arguments, "--targets") || option_text(arguments, "--merge")) {
        return EXIT_OK;
    }
    const char *report = option_text(arguments, "--report");
    const bool replaces = report && tc_file_kind(report) == FILE_KIND_REGULAR;
    ExitCode code = EXIT_OK;
    for (size_t i = 0; i < arguments->operand_count && code == EXIT_OK; i++) {
        const char *name = arguments->operands[i];
        tricot_scene *scene = NULL;
        code = replaces && tc_file_kind(name) == FILE_KIND_REGULAR
                   ? load_scene(arguments, name, &scene)
                   : check_scene_name(name);
        tricot_scene_destroy(scene);
    }
    return code;
}

static ExitCode run_bench(const Arguments *arguments) {
    SuiteOptions options;
    if (!check_combination(arguments) || !read_options(arguments, &options)) {
        return EXIT_USAGE;
    }
    const ExitCode checked = check_scenes(arguments);
    if (checked != EXIT_OK) {
        return checked;
    }
    tricot_error error;
    json_t *runs = json_array();
    const tricot_status status = option_text(arguments, "--merge")
                                     ? read_saved(arguments, runs, &error)
                                     : measure(arguments, options, runs, &error);
    const ExitCode code =
        status == TRICOT_OK ? finish(arguments, runs) : report_status(status, error.message);
    json_decref(runs);
    return code;
}

static const Option bench_options[] = {
    {"--targets", NULL, "measure the speed targets: those named, or all", NULL},
    {"--cost", NULL, "count what a step asks of a GPU; with no SCENE, against the targets", NULL},
    {"--settle", NULL, "time `tricot settle`; with no SCENE, on skirt-cotton against its target",
     NULL},
    {"--merge", NULL, "show and cross-check the named results of --json, and time nothing", NULL},
    {"--against", "PROGRAM", "time another build of tricot in turns, and give the ratio of speeds",
     NULL},
    {"--repeats", "N", "timed repeats of each scene; by default 5, and more with --against", NULL},
    {"--window", "N", "steps timed in a repeat; by default fewer for a larger scene", NULL},
    {"--budget", "SECONDS", "shorten a scene to about this time; by default 20, and 0 never", NULL},
    {"--strain", "S", "take the fewest substeps that keep the mean strain within S, such as 0.005",
     NULL},
    {"--passes", NULL, "also print the time of each pass", NULL},
    {"--markdown", NULL, "print the tables as Markdown", NULL},
    {"--report", "OUT.html", "write the results as one offline page", NULL},
    {0}};

const Command command_bench = {
    .name = "bench",
    .summary = "Time scenes, and measure the speed targets",
    .operands = "[SCENE...]",
    .max_operands = SIZE_MAX,
    .common = TAKES_BACKEND | TAKES_STEPS | TAKES_SET | TAKES_TUNING | TAKES_JSON,
    .options = bench_options,
    .details =
        "SCENE is a file, a bundled scene, or one of the benchmark's own. Its garments are skirt,\n"
        "skirt-hinges, skirt-cotton, skirt-particles, skirt-triangles, skirt-body, shirt and\n"
        "character. Its sheets of N x N particles are hang-N, mesh-N, cotton-N, drape-N,\n"
        "self-drape-N, triangle-drape-N, pile-N, crushed-N and rest-N. capes-N, skinned-capes-N,\n"
        "crowd-N and skinned-crowd-N are N small cloths, a crowd with 14 capsules each.\n"
        "dressed-N is N characters in a skirt and a cape. scrap-N is hang-N with a distant scrap\n"
        "in triangle contact, and bullet-N is hang-N solved by Bullet.\n"
        "With no SCENE it times a standard set, of 1,000 to 1,000,000 particles, or with --strain\n"
        "or --against a smaller one.\n\n"
        "It exits with 1 if a backend's results differ from cpu-scalar's, or if merged runs end\n"
        "the same strict work with different hashes.\n\n"
        "The targets are hang-128, mesh-128, skirt, shirt, capes-256, skirt-hinges,\n"
        "skirt-particles, skirt-body, skirt-triangles, skirt-cotton, character, threads-sheet,\n"
        "threads-capes, threads-cotton, threads-crowd, threads-busy, threads-busy-cotton,\n"
        "copy-time, copy-memory, self-collision, triangles, triangles-scaling, contacts, scaling,\n"
        "memory, build, sleep, coarse-strain, coarse-time, vectors-sheet, dispatches,\n"
        "vectors-garment, distant-contact, colliders, crushed, edit-pin, edit-material,\n"
        "edit-collider, edit-add, edit-remove, dressed, dressed-dispatches, group-pause,\n"
        "group-teleport, group-copy and group-remove. Those up to character are speeds over\n"
        "release 0.1, and need --against. bullet and mesh, the speeds over Bullet, have a verdict\n"
        "only when they are named. A missed target does not change the exit status.\n\n"
        "For example: tricot bench hang-128 bullet-128 --threads 1\n"
        "             tricot bench skirt shirt --against old/bin/tricot\n"
        "             tricot bench cotton-64 --strain 0.005\n"
        "             tricot bench --targets copy-time sleep\n"
        "             tricot bench --cost self-drape-320\n"
        "             tricot bench --settle dress.json\n"
        "             tricot bench --merge laptop.json server.json --report speed.html",
    .run = run_bench};
