/* Runs of `conform` as a matrix for a terminal, as JUnit XML and as a page. */
#include "validation/report/report.h"
#include "support/json_values.h"
#include "support/printable.h"
#include "validation/conform/cases.h"
#include "validation/conform/results.h"
#include "web/page.h"

#include <string.h>

enum {
    MOST_SHOWN = 12 /* failures of a device, on a terminal */
};

static const char *const groups[] = {"probe", "kernel", "answer", "specimen", "scene", "bench"};
#define GROUP_COUNT (sizeof groups / sizeof groups[0])

/* Merged results come from elsewhere, and may lack anything. */
static const char *shown(const json_t *object, const char *key) {
    return text_in(object, key) ? text_in(object, key) : "?";
}

static int count_in(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static void print_cell(FILE *file, const json_t *cases, const char *group) {
    int total = 0;
    int passed = 0;
    size_t i;
    const json_t *entry;
    json_array_foreach(cases, i, entry) {
        total += tc_in_group(entry, group);
        passed += tc_in_group(entry, group) && tc_has_outcome(entry, CASE_PASSED);
    }
    char cell[32];
    snprintf(cell, sizeof cell, total > 0 ? "%d/%d" : "-", passed, total);
    fprintf(file, " %8s", cell);
}

/* A merged run goes by where it was read from. */
static const char *source_of(const json_t *run) {
    return text_in(run, "source") ? text_in(run, "source") : "";
}

static void print_row(FILE *file, const json_t *run, const json_t *device, int width) {
    const char *otherwise = true_in(device, "failed") ? "FAILED" : "-";
    const bool tested = json_array_size(json_object_get(device, "cases")) > 0;
    tc_print(file, "%-*s%-10s %-6s", width, source_of(run), shown(device, "backend"),
             tested && true_in(device, "passed") ? "ok" : otherwise);
    for (size_t i = 0; i < GROUP_COUNT; i++) {
        print_cell(file, json_object_get(device, "cases"), groups[i]);
    }
    tc_print(file, "  %s; %s%s\n", shown(device, "device"), shown(device, "driver"),
             true_in(device, "software") ? " (software)" : "");
}

static void print_names(FILE *file, const char *heading, const json_t *names) {
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        tc_print(file, "%s%s", i == 0 ? heading : ", ", name ? name : "?");
    }
}

static void print_failure(FILE *file, const json_t *entry, const char **last_log) {
    const char *log = text_in(entry, "build_log");
    tc_print(file, "    %s: %s\n", shown(entry, "name"), shown(entry, "message"));
    if (log && strcmp(log, *last_log) != 0) {
        *last_log = log;
        fputs("      its build log:\n", file);
        for (; *log; log += strspn(log, "\n")) {
            tc_print(file, "        %.*s\n", (int)strcspn(log, "\n"), log);
            log += strcspn(log, "\n");
        }
    }
    if (text_in(entry, "reproducer")) {
        tc_print(file, "      its reproducer: %s\n", text_in(entry, "reproducer"));
    }
}

/* One line for each kernel, or for each other case that has something to say. */
static void print_failures(FILE *file, const json_t *cases) {
    const char *last = "";
    const char *last_log = "";
    int lines = 0;
    int failures = 0;
    size_t i;
    const json_t *entry;
    json_array_foreach(cases, i, entry) {
        const char *subject = shown(entry, tc_in_group(entry, "kernel") ? "kernel" : "name");
        const bool wrong = tc_is_failure(entry) || text_in(entry, "message");
        failures += wrong;
        if (wrong && lines < MOST_SHOWN && strcmp(subject, last) != 0) {
            print_failure(file, entry, &last_log);
            last = subject;
            lines++;
        }
    }
    if (failures > lines) {
        fprintf(file, "    and %d more, which the page and the JSON list\n", failures - lines);
    }
}

static void print_details(FILE *file, const json_t *device) {
    tc_print(file, "%s exercised %d of its %d kernels", shown(device, "backend"),
             count_in(device, "kernels_exercised"), count_in(device, "kernels"));
    if (true_in(device, "gpu")) {
        print_names(file, "; with these options it never launches ",
                    json_object_get(device, "kernels_unused"));
    }
    print_names(file, "; at fault: ", json_object_get(device, "kernels_at_fault"));
    fputs(".\n", file);
    print_failures(file, json_object_get(device, "cases"));
}

static void print_matrix(FILE *file, const json_t *runs) {
    size_t width = 0;
    size_t i;
    const json_t *run;
    json_array_foreach(runs, i, run) {
        const size_t own = *source_of(run) ? strlen(source_of(run)) + 2 : 0;
        width = own > width ? own : width;
    }
    fprintf(file, "%-*s", (int)width + 17, "cases passed");
    for (size_t group = 0; group < GROUP_COUNT; group++) {
        fprintf(file, " %8s", groups[group]);
    }
    fputc('\n', file);
    json_array_foreach(runs, i, run) {
        const json_t *devices = json_object_get(run, "devices");
        for (size_t k = 0; k < json_array_size(devices); k++) {
            print_row(file, run, json_array_get(devices, k), (int)width);
        }
    }
}

static void print_heading(FILE *file, const json_t *run) {
    const json_t *machine = json_object_get(run, "machine");
    tc_print(file, "\n%s%s%s: %s, %s\nTricot %s at %s, %s, %s math%s", source_of(run),
             *source_of(run) ? ", from " : "", shown(machine, "host"), shown(machine, "processor"),
             shown(machine, "system_release"), shown(machine, "library_version"),
             shown(machine, "commit"), shown(machine, "date"), shown(run, "math"),
             true_in(run, "quick") ? ", quick" : "");
    print_names(file, ", filtered by ", json_object_get(run, "filters"));
    fputs("\n\n", file);
}

static void print_run(FILE *file, const json_t *run) {
    size_t i;
    const json_t *entry;
    print_heading(file, run);
    json_array_foreach(json_object_get(run, "devices"), i, entry) {
        print_details(file, entry);
    }
    if (!true_in(json_object_get(run, "reference"), "passed") && !true_in(run, "cut_short")) {
        fputs("The reference, cpu-scalar, is in doubt.\n", file);
        print_failures(file, json_object_get(json_object_get(run, "reference"), "cases"));
    }
    json_array_foreach(json_object_get(run, "unavailable"), i, entry) {
        tc_print(file, "%s is unavailable: %s\n", shown(entry, "backend"), shown(entry, "reason"));
    }
    json_array_foreach(json_object_get(run, "drivers_not_loaded"), i, entry) {
        tc_print(file, "%s did not load: %s\n", shown(entry, "driver"), shown(entry, "reason"));
    }
    tc_print(file, "\nVerdict: %s\n", shown(run, "verdict"));
}

void tc_print_conformance(FILE *file, const json_t *runs) {
    print_matrix(file, runs);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        print_run(file, json_array_get(runs, i));
    }
    if (json_array_size(runs) > 1) {
        json_t *merged = tc_merged_runs(runs);
        tc_print(file, "\nIn all: %s\n", shown(merged, "verdict"));
        json_decref(merged);
    }
}

/* The element of JUnit that a case gets, or NULL. */
static const char *junit_outcome(const json_t *entry) {
    if (tc_is_failure(entry)) {
        return tc_has_outcome(entry, CASE_FAILED) ? "failure" : "error";
    }
    return tc_has_outcome(entry, CASE_PASSED) ? NULL : "skipped";
}

static size_t count_outcome(const json_t *cases, const char *outcome) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(cases); i++) {
        const char *own = junit_outcome(json_array_get(cases, i));
        count += own && strcmp(own, outcome) == 0;
    }
    return count;
}

static void write_suite(FILE *file, const json_t *run, const char *name, const json_t *cases) {
    fputs("  <testsuite name=\"", file);
    tc_page_text(file, name);
    fputs("\" hostname=\"", file);
    tc_page_text(file, shown(json_object_get(run, "machine"), "host"));
    fprintf(file, "\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\">\n",
            json_array_size(cases), count_outcome(cases, "failure"), count_outcome(cases, "error"),
            count_outcome(cases, "skipped"));
    size_t i;
    const json_t *entry;
    json_array_foreach(cases, i, entry) {
        tc_report_junit_case(file, name, shown(entry, "name"), junit_outcome(entry),
                             shown(entry, text_in(entry, "message") ? "message" : "outcome"));
    }
    fputs("  </testsuite>\n", file);
}

/* The verdict is a case too, since a run can fail with no case that does. */
void tc_conformance_junit(FILE *file, const json_t *runs) {
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file);
    for (size_t i = 0; i < json_array_size(runs); i++) {
        const json_t *run = json_array_get(runs, i);
        size_t k;
        const json_t *device;
        json_array_foreach(json_object_get(run, "devices"), k, device) {
            write_suite(file, run, shown(device, "backend"), json_object_get(device, "cases"));
        }
        write_suite(file, run, "reference",
                    json_object_get(json_object_get(run, "reference"), "cases"));
        json_t *verdict = json_pack("[{ss ss ss}]", "name", "verdict", "outcome",
                                    true_in(run, "passed") ? CASE_PASSED : CASE_FAILED, "message",
                                    shown(run, "verdict"));
        write_suite(file, run, "verdict", verdict);
        json_decref(verdict);
    }
    fputs("</testsuites>\n", file);
}

bool tc_conformance_page(FILE *file, const json_t *runs) {
    tc_page_begin(file, "Tricot conformance", "conform/conform.css", "conform/conform.html");
    const bool written = tc_page_data(file, "runs", runs);
    tc_page_script(file, "common/article.js");
    tc_page_end(file, "conform/conform.js");
    return written;
}
