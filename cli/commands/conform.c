/* tricot conform: takes every device through every check, and gives one verdict. */
#include "bench/machine.h"
#include "cli/conform/devices.h"
#include "cli/conform/folder.h"
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "support/files.h"
#include "validation/conform/kernels.h"
#include "validation/conform/results.h"

#include <string.h>
#include <time.h>

static ExitCode list_cases(const Agenda *agenda) {
    json_t *cases = json_array();
    add_cases(agenda, NULL, cases);
    if (agenda->arguments->json) {
        return print_json(json_pack("{so}", "cases", cases));
    }
    for (size_t i = 0; i < json_array_size(cases); i++) {
        puts(text_in(json_array_get(cases, i), "name"));
    }
    json_decref(cases);
    return EXIT_OK;
}

/* Takes over `document`. */
static ExitCode present(const Arguments *arguments, const char *folder, json_t *document,
                        const json_t *runs) {
    const ExitCode written = folder ? write_results(folder, document, runs) : EXIT_OK;
    const ExitCode failure = true_in(document, "failed") ? EXIT_FAILED : EXIT_UNAVAILABLE;
    const ExitCode code = true_in(document, "passed") ? EXIT_OK : failure;
    ExitCode printed = EXIT_OK;
    clear_progress();
    if (arguments->json) {
        printed = print_json(json_incref(document));
    } else {
        tc_print_conformance(stdout, runs);
    }
    if (folder && written == EXIT_OK && !arguments->json) {
        tc_print(stdout, "The results are in %s, with the page conformance.html.\n", folder);
    }
    json_decref(document);
    if (written != EXIT_OK || printed != EXIT_OK) {
        return written != EXIT_OK ? written : printed;
    }
    return code;
}

static ExitCode merge(const Arguments *arguments) {
    const char *folder = option_text(arguments, "--output");
    json_t *runs = json_array();
    ExitCode code = EXIT_OK;
    for (size_t i = 0; i < arguments->operand_count && code == EXIT_OK; i++) {
        tricot_error error;
        code = report_status(tc_read_runs(arguments->operands[i], runs, &error), error.message);
    }
    code = code == EXIT_OK && folder ? make_empty_folder("--output", folder) : code;
    code = code == EXIT_OK ? present(arguments, folder, tc_merged_runs(runs), runs) : code;
    json_decref(runs);
    return code;
}

static ExitCode print_cases(const Arguments *arguments, const json_t *cases) {
    size_t passed = 0;
    size_t i;
    const json_t *entry;
    clear_progress();
    json_array_foreach(cases, i, entry) {
        passed += tc_has_outcome(entry, CASE_PASSED);
        if (!arguments->json && !tc_has_outcome(entry, CASE_PASSED)) {
            tc_print(stdout, "%s: %s\n", text_in(entry, "name"),
                     text_in(entry, text_in(entry, "message") ? "message" : "outcome"));
        }
    }
    const bool all = passed == json_array_size(cases);
    if (!arguments->json) {
        printf("%zu of %zu cases passed\n", passed, json_array_size(cases));
    } else if (print_json(json_pack("{sb sO}", "passed", all, "cases", cases)) != EXIT_OK) {
        return EXIT_UNAVAILABLE;
    }
    return all ? EXIT_OK : EXIT_FAILED;
}

static ExitCode run_in_process(const Agenda *agenda) {
    KernelOptions options = {.world = world_options(agenda->arguments),
                             .seed = (uint32_t)agenda->seed,
                             .repro = option_text(agenda->arguments, "--output"),
                             .progress = show_progress};
    options.world.launches = agenda->fuses ? TRICOT_LAUNCHES_FUSED : options.world.launches;
    json_t *cases = json_array();
    tricot_error error;
    const tricot_status status = tc_conform_kernels(&options, agenda->filter, cases, &error);
    ExitCode code = report_status(status, error.message);
    if (code == EXIT_OK && json_array_size(cases) == 0) {
        print_error("--filter leaves none of the kernel cases of %s", options.world.backend);
        code = EXIT_USAGE;
    }
    code = code == EXIT_OK ? print_cases(agenda->arguments, cases) : code;
    json_decref(cases);
    return code;
}

static json_t *new_run(const Agenda *agenda) {
    json_t *machine = tc_bench_machine();
    json_t *filters = json_array();
    const SystemNames names = system_names();
    json_object_set_new(machine, "host", json_text(names.host));
    json_object_set_new(machine, "system_release", json_text(names.release));
    for (size_t i = 0; i < agenda->filter.count; i++) {
        json_array_append_new(filters, json_text(agenda->filter.patterns[i]));
    }
    // clang-format off
    return json_pack("{ss si sb ss so ss sb sI so s[] s[] s[]}",
        "format", CONFORMANCE_FORMAT,
        "version", CONFORMANCE_VERSION,
        "passed", false,
        "verdict", "",
        "machine", machine,
        "math", math_name(agenda->arguments->math),
        "quick", agenda->quick,
        "seed", (json_int_t)agenda->seed,
        "filters", filters,
        "devices", "unavailable", "drivers_not_loaded");
    // clang-format on
}

static ExitCode run_supervised(const Agenda *agenda, const char *folder) {
    Supervisor supervisor = {.folder = folder, .timeout = agenda->timeout};
    ExitCode code = make_empty_folder("--output", folder);
    code = code == EXIT_OK ? open_results(&supervisor) : code;
    if (code != EXIT_OK) {
        return code;
    }
    json_t *run = new_run(agenda);
    json_t *runs = json_pack("[O]", run);
    supervisor.broke = !runs;
    catch_interrupts();
    check_devices(agenda, &supervisor, run);
    const ExitCode closed = close_results(&supervisor, run);
    json_object_set_new(run, "cut_short", json_boolean(interrupted() || supervisor.broke));
    tc_give_verdict(run, option_text(agenda->arguments, "--require-gpu") != NULL);
    code = runs ? present(agenda->arguments, folder, run, runs) : report_out_of_memory();
    json_decref(runs);
    return closed == EXIT_OK ? code : closed;
}

/* Loads no driver, since only a child may. */
static ExitCode check_backend_name(const Arguments *arguments) {
    const char *backend = arguments->backend ? arguments->backend : "cpu";
    const size_t length = strcspn(backend, ":");
    if (strncmp(backend, "cpu-f64", strlen("cpu-f64")) == 0) {
        print_error("cpu-f64 computes in float64, and only float32 devices promise the same bits");
        return EXIT_USAGE;
    }
    for (uint32_t i = 0; tricot_backend_name(i); i++) {
        const char *name = tricot_backend_name(i);
        const size_t digits = backend[length] ? strspn(backend + length + 1, "0123456789") : 0;
        if (strlen(name) == length && strncmp(name, backend, length) == 0 &&
            (!backend[length] || (digits > 0 && digits < 5 && !backend[length + 1 + digits]))) {
            return EXIT_OK;
        }
    }
    return require_backend(backend); /* which names the known ones */
}

static ExitCode check_tuning(const Arguments *arguments) {
    tricot_world_options options = world_options(arguments);
    options.backend = "cpu";
    tricot_world *world = NULL;
    tricot_error error;
    const tricot_status status = tricot_world_create(&options, &world, &error);
    tricot_world_destroy(world);
    return report_status(status, error.message);
}

static ExitCode run_agenda(const Agenda *agenda) {
    const Arguments *arguments = agenda->arguments;
    if (option_text(arguments, "--list")) {
        return list_cases(agenda);
    }
    ExitCode code = check_backend_name(arguments);
    code = code == EXIT_OK ? check_tuning(arguments) : code;
    if (code != EXIT_OK || option_text(arguments, "--in-process")) {
        return code == EXIT_OK ? run_in_process(agenda) : code;
    }
    char dated[64];
    const char *folder = option_text(arguments, "--output");
    for (time_t now = time(NULL); !folder; now++) {
        strftime(dated, sizeof dated, "tricot-conform-%Y%m%d-%H%M%S", localtime(&now));
        folder = tc_file_kind(dated) == FILE_KIND_ABSENT ? dated : NULL;
    }
    return run_supervised(agenda, folder);
}

/* An option that would change nothing is refused, so that nobody relies on it. */
static bool check_combination(const Arguments *arguments) {
    const bool merges = option_text(arguments, "--merge") != NULL;
    if (merges != (arguments->operand_count > 0)) {
        print_error("%s", merges ? "--merge needs the folders or files of some results"
                                 : "conform takes results only with --merge, and no scene; "
                                   "--filter selects cases");
        return false;
    }
    for (size_t i = 0; i < arguments->given_count; i++) {
        const char *name = arguments->given[i].option->name;
        const bool merging =
            !strcmp(name, "--merge") || !strcmp(name, "--output") || !strcmp(name, "--json");
        const bool supervising = !strcmp(name, "--require-gpu") || !strcmp(name, "--timeout");
        if (merges ? !merging : supervising && option_text(arguments, "--in-process")) {
            print_error("%s does not go with %s", name, merges ? "--merge" : "--in-process");
            return false;
        }
    }
    return true;
}

static ExitCode run(const Arguments *arguments) {
    if (!check_combination(arguments)) {
        return EXIT_USAGE;
    }
    if (option_text(arguments, "--merge")) {
        return merge(arguments);
    }
    Agenda agenda;
    ExitCode code = read_agenda(arguments, &agenda);
    code = code == EXIT_OK ? run_agenda(&agenda) : code;
    free_agenda(&agenda);
    return code;
}

static const Option options[] = {
    {"--quick", NULL, "a few steps of each scene; on a software GPU, only the kernels it uses",
     NULL},
    {"--filter", "PATTERN", "only cases whose names contain it; ! excludes; may be repeated", NULL},
    {"--list", NULL, "name the cases, and run none", NULL},
    {"--require-gpu", NULL, "fail unless a hardware GPU was tested", NULL},
    {"--output", "DIR", "a new folder for the results; by default tricot-conform-DATE", "-o"},
    {"--seed", "N", "of the kernels' inputs; by default 1", NULL},
    {"--timeout", "SECONDS", "without progress, after which a driver has hung; by default 600",
     NULL},
    {"--in-process", NULL, "only the kernel cases, with no child process, as for a debugger", NULL},
    {"--merge", NULL, "show the named results as one matrix, and run nothing", NULL},
    {0}};

const Command command_conform = {
    .name = "conform",
    .summary = "Check every kernel, scene and known answer on each device, and give a verdict",
    .operands = "[RESULTS...]",
    .max_operands = SIZE_MAX,
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .options = options,
    .details =
        "Without --backend it takes every float32 device; a backend with no :N means all of\n"
        "its devices. It exits with 1 if one fails, and with 3 if there is no verdict.\n\n"
        "For example: tricot conform --quick --require-gpu --output results\n"
        "             tricot conform --backend vulkan --filter 'kernel/hash_*/crumpled'\n"
        "             tricot conform --merge laptop server --output all",
    .run = run};
