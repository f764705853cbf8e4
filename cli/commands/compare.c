/* tricot compare: runs scenes on several backends and says where each leaves the reference. */
#include "validation/compare/compare.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/scenes.h"
#include "support/files.h"
#include "validation/report/report.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_BACKENDS = 32,
    QUICK_WINDOW = 4
};

/* Everything that the command holds, so that one path frees it. */
typedef struct Job {
    const Arguments *arguments;
    CompareOptions options;
    const char *backends[MAX_BACKENDS];
    char *backend_text; /* `backends` points into one of these two */
    json_t *device_names;
    bool lacks_a_device;
    tricot_scene **scenes;
    size_t scene_count;
    json_t *findings;
    ReproFolder repro;
} Job;

static ExitCode read_options(const Arguments *arguments, CompareOptions *options) {
    static const char *const modes[] = {"lockstep", "free", NULL};
    const char *reference = option_text(arguments, "--reference");
    *options = (CompareOptions){.world = world_options(arguments),
                                .reference = reference ? reference : "cpu-scalar",
                                .window = option_text(arguments, "--quick") ? QUICK_WINDOW : 0,
                                .progress = show_progress};
    uint32_t mode = 0;
    if (!option_choice(arguments, "--mode", modes, &mode) ||
        !option_integer(arguments, "--window", 1, UINT32_MAX, &options->window) ||
        !option_integer(arguments, "--every", 1, UINT32_MAX, &options->every)) {
        return EXIT_USAGE;
    }
    options->free_running = mode == 1;
    if (options->free_running && options->window > 0) {
        print_error("--mode free needs the whole run to drift in: leave out --quick and --window");
        return EXIT_USAGE;
    }
    return EXIT_OK;
}

static ExitCode add_named_backend(Job *job, const char *backend) {
    for (uint32_t i = 0; i < job->options.backend_count; i++) {
        if (strcmp(job->backends[i], backend) == 0) {
            print_error("--backends names %s twice", backend);
            return EXIT_USAGE;
        }
    }
    if (job->options.backend_count == MAX_BACKENDS) {
        print_error("--backends names more than %d backends", MAX_BACKENDS);
        return EXIT_USAGE;
    }
    job->backends[job->options.backend_count++] = backend;
    return EXIT_OK;
}

static ExitCode use_named_backends(Job *job, const char *list) {
    job->backend_text = tc_format("%s", list);
    ExitCode code = job->backend_text ? EXIT_OK : report_out_of_memory();
    for (char *next = job->backend_text; next && code == EXIT_OK;) {
        const char *backend = next;
        next = strchr(next, ',');
        if (next) {
            *next++ = '\0';
        }
        code = add_named_backend(job, backend);
        code = code == EXIT_OK ? require_backend(backend) : code;
    }
    return code;
}

/* A device that was counted and does not open fails the command, once the others are compared. */
static ExitCode use_device(Job *job, const char *backend) {
    tricot_device_info info;
    tricot_error error;
    const tricot_status status = tricot_device_describe(backend, &info, sizeof info, &error);
    if (status != TRICOT_OK) {
        print_error("%s does not work: %s", backend, error.message);
        job->lacks_a_device = true;
        return EXIT_OK;
    }
    const bool wanted = info.precision == 32 && strcmp(backend, job->options.reference) != 0;
    return wanted ? add_named_backend(job, backend) : EXIT_OK;
}

static ExitCode use_available_backends(Job *job) {
    job->device_names = json_array();
    for (uint32_t i = 0; tricot_backend_name(i); i++) {
        const char *backend = tricot_backend_name(i);
        tricot_error error;
        if (list_devices(backend, job->device_names, &error) != TRICOT_OK) {
            json_t *entry =
                json_pack("{ss so}", "backend", backend, "reason", json_text(error.message));
            if (json_array_append_new(json_object_get(job->findings, "skipped"), entry) != 0) {
                return report_out_of_memory();
            }
        }
    }
    ExitCode code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < json_array_size(job->device_names); i++) {
        code = use_device(job, json_string_value(json_array_get(job->device_names, i)));
    }
    return code;
}

static json_t *overrides_json(const Arguments *arguments) {
    json_t *overrides = json_array();
    for (size_t i = 0; i < arguments->override_count; i++) {
        json_array_append_new(overrides, json_text(arguments->overrides[i]));
    }
    return overrides;
}

static ExitCode choose_backends(Job *job) {
    ExitCode code = require_backend(job->options.reference);
    if (code != EXIT_OK) {
        return code;
    }
    job->options.backends = job->backends;
    job->findings = tc_compare_findings(&job->options);
    if (json_object_set_new(job->findings, "overrides", overrides_json(job->arguments)) != 0) {
        return report_out_of_memory();
    }
    const char *list = option_text(job->arguments, "--backends");
    return list ? use_named_backends(job, list) : use_available_backends(job);
}

/* All are loaded first, so that a mistake in the last does not waste a long run. */
static ExitCode load_scenes(Job *job) {
    const Arguments *arguments = job->arguments;
    PathList bundled = {0};
    ExitCode code = arguments->operand_count ? EXIT_OK : list_bundled_scenes(&bundled);
    size_t count = arguments->operand_count + bundled.count;
    job->scenes = calloc(count + 1, sizeof(tricot_scene *));
    if (code == EXIT_OK && !job->scenes) {
        code = report_out_of_memory();
    }
    for (size_t i = 0; job->scenes && i < count && code == EXIT_OK; i++) {
        const char *path = bundled.count ? bundled.paths[i] : arguments->operands[i];
        code = load_scene(arguments, path, &job->scenes[job->scene_count++]);
    }
    free_path_list(&bundled);
    return code;
}

static ExitCode prepare_report(Job *job) {
    if (!option_text(job->arguments, "--report")) {
        return EXIT_OK;
    }
    job->options.shapes = json_array();
    return job->options.shapes ? EXIT_OK : report_out_of_memory();
}

static ExitCode prepare_reproducer(Job *job) {
    job->repro.folder = option_text(job->arguments, "--repro");
    job->options.repro = job->repro.folder ? &job->repro : NULL;
    return check_output_folder(job->arguments, "--repro");
}

static int scene_column_width(const Job *job) {
    size_t width = strlen("scene");
    for (size_t i = 0; i < job->scene_count; i++) {
        size_t length = strlen(tricot_scene_name(job->scenes[i]));
        width = length > width ? length : width;
    }
    return (int)width;
}

static ExitCode compare_scenes(Job *job) {
    int width = scene_column_width(job);
    for (size_t i = 0; i < job->scene_count; i++) {
        job->options.steps = steps_to_take(job->arguments, job->scenes[i]);
        show_progress(tricot_scene_name(job->scenes[i]), 0, job->options.steps);
        json_t *name = json_text(tricot_scene_name(job->scenes[i]));
        tricot_error error;
        tricot_status status =
            tc_compare_scene(job->scenes[i], name, &job->options, job->findings, &error);
        json_decref(name);
        if (status != TRICOT_OK) {
            return report_status(status, error.message);
        }
        if (!job->arguments->json) {
            clear_progress();
            if (i == 0) {
                tc_report_table_head(stdout, job->findings, width);
            }
            tc_report_table_rows(stdout, job->findings, i * job->options.backend_count, width);
            fflush(stdout);
        }
    }
    return EXIT_OK;
}

static void print_reproducers(const json_t *results) {
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        const char *folder = text_in(result, "reproducer");
        const char *reason = text_in(result, "no_reproducer");
        if (folder || reason) {
            tc_print(stdout, "%s on %s has %s %s\n", text_in(result, "scene"),
                     text_in(result, "backend"),
                     folder ? "a reproducer in" : "no reproducer:", folder ? folder : reason);
        }
    }
}

static ExitCode print_findings(Job *job) {
    if (job->lacks_a_device) {
        json_object_set_new(job->findings, "passed", json_false());
    }
    if (job->arguments->json) {
        return print_json(json_incref(job->findings));
    }
    tc_report_table_foot(stdout, job->findings);
    print_reproducers(json_object_get(job->findings, "results"));
    return EXIT_OK;
}

static bool write_junit(FILE *stream, const void *findings) {
    tc_report_junit(stream, findings);
    return true;
}

static bool write_report(FILE *stream, const void *content) {
    const Job *job = content;
    return tc_report_html(stream, job->findings, job->options.shapes);
}

static ExitCode write_outputs(Job *job) {
    const ExitCode code =
        write_output(option_text(job->arguments, "--junit"), write_junit, job->findings);
    return code == EXIT_OK
               ? write_output(option_text(job->arguments, "--report"), write_report, job)
               : code;
}

static void free_job(Job *job) {
    for (size_t i = 0; i < job->scene_count; i++) {
        tricot_scene_destroy(job->scenes[i]);
    }
    free(job->scenes);
    free(job->backend_text);
    json_decref(job->device_names);
    json_decref(job->findings);
    json_decref(job->options.shapes);
}

static ExitCode run(const Arguments *arguments) {
    static ExitCode (*const stages[])(Job *) = {load_scenes,        choose_backends, prepare_report,
                                                prepare_reproducer, compare_scenes,  print_findings,
                                                write_outputs};
    Job job = {.arguments = arguments};
    ExitCode code = read_options(arguments, &job.options);
    for (size_t i = 0; i < sizeof stages / sizeof *stages && code == EXIT_OK; i++) {
        code = stages[i](&job);
    }
    code = code == EXIT_OK ? report_status(job.repro.status, job.repro.error.message) : code;
    if (code == EXIT_OK && tc_compare_failures(job.findings) > 0) {
        code = EXIT_FAILED;
    } else if (code == EXIT_OK && job.lacks_a_device) {
        code = report_status(TRICOT_ERROR_UNAVAILABLE, "a device that does not work was left out");
    }
    free_job(&job);
    return code;
}

static const Option options[] = {
    {"--backends", "A,B", "the backends to check; by default every float32 device", NULL},
    {"--reference", "B", "what they are held to, in strict math; by default cpu-scalar", NULL},
    {"--mode", "lockstep|free", "stop at the first difference, as by default, or let runs drift",
     NULL},
    {"--quick", NULL, "only 4 steps each at the start, first contact or tear, and near rest", NULL},
    {"--window", "N", "as --quick, with N steps from each", NULL},
    {"--every", "N", "where rounding may differ, examine the passes of every Nth step", NULL},
    {"--report", "OUT.html", "write a self-contained report", NULL},
    {"--junit", "OUT.xml", "write the results for CI", NULL},
    {"--repro", "DIR", "write the first difference as a program that builds without Tricot", NULL},
    {NULL, NULL, NULL, NULL}};

const Command command_compare = {
    .name = "compare",
    .summary = "Compare backends step by step, and locate the first difference",
    .operands = "[SCENE...]",
    .max_operands = SIZE_MAX,
    .common = TAKES_STEPS | TAKES_TUNING | TAKES_SET | TAKES_JSON,
    .options = options,
    .details = "With no scene it takes the bundled ones. It exits with 1 if any backend differs.",
    .run = run};
