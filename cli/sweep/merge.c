/* Merges a sweep's results, judges each case, and writes the report as JSON, a page and a table. */
#include "cli/sweep/merge.h"

#include "cli/console.h"
#include "cli/outputs.h"
#include "support/files.h"
#include "web/page.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    REPORT_VERSION = 1
};

/* From the least grave to the gravest. */
typedef enum Verdict {
    VERDICT_NOT_COMPARED,
    VERDICT_IDENTICAL,
    VERDICT_PENDING,
    VERDICT_ERROR,
    VERDICT_NOT_FINITE,
    VERDICT_DIVERGED,
    VERDICT_COUNT
} Verdict;

static const char *const verdict_names[VERDICT_COUNT] = {"not-compared", "identical",  "pending",
                                                         "error",        "not-finite", "diverged"};

/* Strict math promises the same bits only in float32, and says nothing of the bits of a NaN. */
static Verdict judge_run(const Plan *plan, const json_t *result, const json_t **first_hash) {
    if (!result) {
        return VERDICT_PENDING;
    }
    if (json_object_get(result, "error")) {
        return VERDICT_ERROR;
    }
    if (!true_in(result, "finite")) {
        return VERDICT_NOT_FINITE;
    }
    if (plan->math != TRICOT_MATH_STRICT ||
        json_integer_value(json_object_get(result, "precision")) != 32) {
        return VERDICT_NOT_COMPARED;
    }
    const json_t *hash = json_object_get(result, "hash");
    if (!*first_hash) {
        *first_hash = hash;
        return VERDICT_NOT_COMPARED;
    }
    return json_equal(hash, *first_hash) ? VERDICT_IDENTICAL : VERDICT_DIVERGED;
}

static json_t *merge_case(const Sweep *sweep, size_t index, Verdict *verdict) {
    const size_t backends = json_array_size(sweep->plan.backends);
    const SweepCase *one = &sweep->cases[index];
    const json_t *first_hash = NULL;
    json_t *results = json_array();
    *verdict = VERDICT_NOT_COMPARED;
    for (size_t i = 0; i < backends; i++) {
        json_t *result = sweep->runs[index * backends + i].result;
        const Verdict own = judge_run(&sweep->plan, result, &first_hash);
        *verdict = own > *verdict ? own : *verdict;
        if (result && json_array_append(results, result) != 0) {
            json_decref(results);
            return NULL;
        }
    }
    return json_pack("{ss sO sO sI sO ss so}", "scene", one->name, "settings", one->settings,
                     "seed", one->seed, "steps", (json_int_t)one->steps, "overrides",
                     one->overrides, "verdict", verdict_names[*verdict], "results", results);
}

/* The options beside the plan on which a result may depend, as given, or null. */
static json_t *describe_tuning(const Arguments *arguments) {
    return json_pack("{so so so}", "--simd", json_text(option_text(arguments, "--simd")),
                     "--group-size", json_text(option_text(arguments, "--group-size")),
                     "--launches", json_text(option_text(arguments, "--launches")));
}

json_t *merge_results(const Sweep *sweep) {
    json_t *cases = json_array();
    json_t *verdicts = json_object();
    json_int_t counts[VERDICT_COUNT] = {0};
    bool whole = true;
    for (size_t i = 0; i < sweep->case_count && whole; i++) {
        Verdict verdict;
        whole = json_array_append_new(cases, merge_case(sweep, i, &verdict)) == 0;
        counts[verdict]++;
    }
    for (int i = 0; i < VERDICT_COUNT && whole; i++) {
        whole = json_object_set_new(verdicts, verdict_names[i], json_integer(counts[i])) == 0;
    }
    const bool passed =
        (size_t)(counts[VERDICT_NOT_COMPARED] + counts[VERDICT_IDENTICAL]) == sweep->case_count;
    json_t *report = json_pack(
        "{si so si ss so sO sb sb so so}", "version", REPORT_VERSION, "plan",
        json_text(tc_file_name(sweep->plan.path)), "solver_revision", (int)tricot_solver_revision(),
        "math", math_name(sweep->plan.math), "tuning", describe_tuning(sweep->arguments),
        "backends", sweep->plan.backends, "complete", sweep->finished == sweep->run_count, "passed",
        passed, "verdicts", verdicts, "cases", cases);
    if (!whole) {
        json_decref(report);
    }
    return whole ? report : NULL;
}

static bool write_json(FILE *file, const void *report) {
    return json_dumpf(report, file, JSON_INDENT(2)) == 0 && fputc('\n', file) != EOF;
}

static bool write_page(FILE *file, const void *report) {
    tc_page_begin(file, "Tricot sweep", "sweep/sweep.css", "sweep/sweep.html");
    /* Runs that diverged by a bit may differ only in the last digits of a measure. */
    const bool written = tc_page_data_f64(file, "report", report);
    tc_page_script(file, "common/article.js");
    tc_page_end(file, "sweep/sweep.js");
    return written;
}

ExitCode write_sweep_report(const json_t *report, const char *folder) {
    const ExitCode code = write_output_in(folder, SWEEP_REPORT, write_json, report);
    return code == EXIT_OK ? write_output_in(folder, SWEEP_PAGE, write_page, report) : code;
}

static void print_case(const json_t *one) {
    tc_print(stdout, "%-13s %s", text_in(one, "verdict"), text_in(one, "scene"));
    size_t i;
    const json_t *override;
    json_array_foreach(json_object_get(one, "overrides"), i, override) {
        tc_print(stdout, " %s", json_string_value(override));
    }
    putchar('\n');
}

void print_sweep_table(const json_t *report) {
    size_t i;
    const json_t *one;
    json_array_foreach(json_object_get(report, "cases"), i, one) {
        print_case(one);
    }
    const char *separator = "\nCases: ";
    const char *verdict;
    const json_t *count;
    json_object_foreach(json_object_get(report, "verdicts"), verdict, count) {
        if (json_integer_value(count) > 0) {
            printf("%s%zu %s", separator, (size_t)json_integer_value(count), verdict);
            separator = ", ";
        }
    }
    puts(".");
}
