/* `tricot accuracy`: measures the real-time solver against the implicit reference. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/reference.h"
#include "cli/scenes.h"
#include "validation/accuracy/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Keeps the list ascending. */
static bool add_substeps(AccuracyOptions *options, uint32_t substeps) {
    size_t place = 0;
    while (place < options->run_count && options->substeps[place] < substeps) {
        place++;
    }
    if (place < options->run_count && options->substeps[place] == substeps) {
        print_error("--substeps names %" PRIu32 " twice", substeps);
        return false;
    }
    if (options->run_count == ACCURACY_MAX_RUNS) {
        print_error("--substeps names more than %d counts", ACCURACY_MAX_RUNS);
        return false;
    }
    for (size_t i = options->run_count++; i > place; i--) {
        options->substeps[i] = options->substeps[i - 1];
    }
    options->substeps[place] = substeps;
    return true;
}

static bool read_substeps(const char *list, AccuracyOptions *options) {
    for (const char *next = list; next;) {
        const size_t length = strcspn(next, ",");
        const uint64_t substeps = strtoull(next, NULL, 10);
        if (strspn(next, "0123456789") != length || substeps < 1 ||
            substeps > ACCURACY_MAX_SUBSTEPS) {
            print_error("--substeps must be whole numbers from 1 to %d with commas between them, "
                        "not \"%s\"",
                        ACCURACY_MAX_SUBSTEPS, list);
            return false;
        }
        if (!add_substeps(options, (uint32_t)substeps)) {
            return false;
        }
        next = next[length] ? next + length + 1 : NULL;
    }
    return true;
}

static bool proceed(const AccuracyProgress *progress) {
    char label[64];
    snprintf(label, sizeof label, "%.20s, %s%" PRIu32 " substeps", progress->scene,
             progress->implicit ? "reference at " : "", progress->substeps);
    if (progress->iterations > 0) {
        show_status("%s %" PRIu64 "/%" PRIu64 ": iteration %" PRIu64, label, progress->step,
                    progress->steps, progress->iterations);
    } else {
        show_progress(label, progress->step, progress->steps);
    }
    return !interrupted();
}

static bool read_options(const Arguments *arguments, AccuracyOptions *options) {
    *options = (AccuracyOptions){.world = world_options(arguments),
                                 .window = ACCURACY_WINDOW,
                                 .clock = monotonic_seconds,
                                 .proceed = proceed};
    Reference reference = {0};
    uint64_t substeps = ACCURACY_REFERENCE_SUBSTEPS;
    const bool valid =
        read_substeps(option_text(arguments, "--substeps"), options) &&
        option_integer(arguments, "--steps", 1, UINT32_MAX, &options->steps) &&
        option_integer(arguments, "--window", 1, UINT32_MAX, &options->window) &&
        option_integer(arguments, "--reference-substeps", 2, ACCURACY_MAX_SUBSTEPS, &substeps) &&
        read_reference_options(arguments, &reference);
    options->reference_substeps = (uint32_t)substeps;
    options->implicit = reference.options;
    return valid;
}

static bool write_page(FILE *stream, const void *result) {
    return tc_accuracy_page(stream, result);
}

static ExitCode check_finite(const Accuracy *result) {
    ExitCode code = EXIT_OK;
    for (const AccuracyRun *run = result->runs; run < result->runs + result->run_count; run++) {
        if (run->non_finite_step) {
            print_error("at %" PRIu32 " substeps the state is not finite after step %" PRIu64,
                        run->substeps, run->non_finite_step);
            code = EXIT_FAILED;
        }
    }
    return code;
}

static ExitCode report(const Arguments *arguments, const Accuracy *result) {
    const char *page = option_text(arguments, "--report");
    ExitCode code = EXIT_OK;
    if (arguments->json) {
        code = print_json(tc_accuracy_json(result));
    } else if (!is_standard_output(page)) {
        tc_accuracy_print(stdout, result);
    }
    code = code == EXIT_OK ? write_output(page, write_page, result) : code;
    return code == EXIT_OK ? check_finite(result) : code;
}

static ExitCode measure(const Arguments *arguments, const tricot_scene *scene,
                        const AccuracyOptions *options) {
    Accuracy result;
    tricot_error error;
    catch_interrupts();
    const tricot_status status = tc_measure_accuracy(scene, options, &result, &error);
    clear_progress();
    if (status == TRICOT_ERROR_UNSOLVED) {
        tc_error_set(&error, status, "%s. More --reference-substeps may help", error.message);
    }
    const bool measured = status == TRICOT_OK || (result.cut_short && result.steps > 0);
    const ExitCode reported = measured ? report(arguments, &result) : EXIT_OK;
    const ExitCode code = report_status(status, error.message);
    tc_accuracy_free(&result);
    return reported != EXIT_OK ? reported : code;
}

static ExitCode accuracy(const Arguments *arguments) {
    AccuracyOptions options;
    tricot_scene *scene = NULL;
    ExitCode code = read_options(arguments, &options)
                        ? load_scene(arguments, arguments->operands[0], &scene)
                        : EXIT_USAGE;
    code = code == EXIT_OK ? measure(arguments, scene, &options) : code;
    tricot_scene_destroy(scene);
    return code;
}

const Command command_accuracy = {
    .name = "accuracy",
    .summary = "Measure the real-time solver's error and cost against the implicit reference",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_BACKEND | TAKES_STEPS | TAKES_TUNING | TAKES_SET | TAKES_JSON,
    .options =
        (const Option[]){
            {"--substeps", "N,N...", "to try; by default from 1/4 to 8 times the scene's", NULL},
            {"--window", "N", "steps between restarts from the reference; by default 6", NULL},
            {"--reference-substeps", "N", "more lower the floor of the error; by default 8", NULL},
            REFERENCE_OPTIONS,
            {"--report", "OUT.html", "write a self-contained page with plots", NULL},
            {0}},
    .details =
        "The reference is slow, so without --steps a large scene is cut short.\n"
        "For example: tricot accuracy hang --report hang.html\n"
        "             tricot accuracy banner --backend opencl --substeps 10,20,40 --steps 60",
    .run = accuracy};
