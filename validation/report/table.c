/* The findings as a table for a terminal. */
#include "support/printable.h"
#include "validation/report/report.h"

#include "validation/compare/compare.h"

#include <math.h>
#include <string.h>

/* null stands for a number that is not finite. */
static double number_in(const json_t *object, const char *key) {
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : INFINITY;
}

void tc_report_table_head(FILE *file, const json_t *findings, int scene_width) {
    fprintf(file, "Against %s: %s, %s math\n\n%-*s  %-10s  %14s  %s\n",
            text_in(findings, "reference"), text_in(findings, "mode"), text_in(findings, "math"),
            scene_width, "scene", "backend", "steps compared", "result");
}

static void print_distribution(FILE *file, const json_t *errors) {
    if (json_is_null(errors)) {
        fprintf(file, "  %9s %9s %9s", "-", "-", "-");
    } else {
        fprintf(file, "  %9.2g %9.2g %9.2g", number_in(errors, "max"), number_in(errors, "rms"),
                number_in(errors, "p99"));
    }
}

static void print_passes(FILE *file, const json_t *passes) {
    fprintf(file, "    %-16s  %9s %9s %9s  %9s %9s %9s\n", "pass", "max m", "rms m", "p99 m",
            "max ulp", "rms ulp", "p99 ulp");
    size_t i;
    const json_t *pass;
    json_array_foreach(passes, i, pass) {
        if (!json_is_null(json_object_get(pass, "error_ulp"))) {
            fprintf(file, "    %-16s", text_in(pass, "pass"));
            print_distribution(file, json_object_get(pass, "error_m"));
            print_distribution(file, json_object_get(pass, "error_ulp"));
            fputc('\n', file);
        }
    }
}

static void print_verdict(FILE *file, const json_t *result) {
    if (!true_in(result, "passed")) {
        tc_print(file, "DIFFERS\n    %s\n",
                 text_in(json_object_get(result, "first_difference"), "message"));
    } else if (true_in(result, "identical")) {
        fputs("identical\n", file);
    } else {
        fprintf(file, "within tolerance: %.2g m of %.2g m\n", number_in(result, "max_error_m"),
                number_in(result, "tolerance"));
    }
    if (number_in(result, "contact_switches") > 0) {
        tc_print(file, "    %.0f contact switches, the first at %s\n",
                 number_in(result, "contact_switches"),
                 text_in(json_object_get(result, "first_contact_switch"), "message"));
    }
    const json_t *passes = json_object_get(result, "passes");
    if (json_array_size(passes) > 0 && !true_in(result, "identical")) {
        print_passes(file, passes);
    }
}

/* The scene's controls are the last two of the list. */
static void print_controls(FILE *file, const json_t *controls, int scene_width) {
    for (size_t i = json_array_size(controls) - 2; i < json_array_size(controls); i++) {
        const json_t *control = json_array_get(controls, i);
        tc_print(file, "%-*s  %-10s  %14s  a control: drifts %.2g m\n", scene_width,
                 text_in(control, "scene"), text_in(control, "control"), "",
                 number_in(control, "max_error_m"));
    }
}

void tc_report_table_rows(FILE *file, const json_t *findings, size_t first, int scene_width) {
    const json_t *results = json_object_get(findings, "results");
    for (size_t i = first; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        char steps[64];
        snprintf(steps, sizeof steps, "%.0f of %.0f", number_in(result, "steps_compared"),
                 number_in(result, "steps"));
        tc_print(file, "%-*s  %-10s  %14s  ", scene_width, text_in(result, "scene"),
                 text_in(result, "backend"), steps);
        print_verdict(file, result);
    }
    if (strcmp(text_in(findings, "mode"), "free") == 0) {
        print_controls(file, json_object_get(findings, "controls"), scene_width);
    }
}

/* Every scene has the same backends in the same order, so the first scene's rows name them all. */
static void print_devices(FILE *file, const json_t *results) {
    const char *first = text_in(json_array_get(results, 0), "backend");
    size_t i;
    const json_t *result;
    json_array_foreach(results, i, result) {
        if (i > 0 && strcmp(text_in(result, "backend"), first) == 0) {
            return;
        }
        fprintf(file, "%-10s  %s; %s%s\n", text_in(result, "backend"), text_in(result, "device"),
                text_in(result, "driver"), true_in(result, "software") ? " (software)" : "");
    }
}

void tc_report_table_foot(FILE *file, const json_t *findings) {
    const json_t *results = json_object_get(findings, "results");
    fputc('\n', file);
    print_devices(file, results);
    size_t i;
    const json_t *entry;
    json_array_foreach(json_object_get(findings, "skipped"), i, entry) {
        fprintf(file, "%-10s  skipped: %s\n", text_in(entry, "backend"), text_in(entry, "reason"));
    }
    bool exact = true;
    json_array_foreach(results, i, entry) {
        exact &= true_in(entry, "exact");
    }
    if (!exact) {
        fprintf(file, "\n%s\n", text_in(findings, "tolerance_rule"));
    }
    const double passes = number_in(findings, "pass_count");
    fprintf(file, "\nThis ran %.0f of the %.0f passes; `tricot conform` checks every kernel.\n",
            passes - (double)json_array_size(json_object_get(findings, "passes_not_run")), passes);
    size_t failures = tc_compare_failures(findings);
    if (failures > 0) {
        fprintf(file, "\nFAILED: %zu of %zu differ from %s\n", failures, json_array_size(results),
                text_in(findings, "reference"));
    } else {
        fprintf(file, "\nPassed: %zu of %zu %s %s\n", json_array_size(results),
                json_array_size(results), exact ? "identical to" : "within tolerance of",
                text_in(findings, "reference"));
    }
}
