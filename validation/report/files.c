/* The findings as an HTML page and as JUnit XML. */
#include "validation/report/report.h"

#include "validation/compare/compare.h"
#include "web/page.h"

bool tc_report_html(FILE *file, const json_t *findings, const json_t *shapes) {
    static const char *const scripts[] = {"common/article.js", "common/plot.js",  "report/scale.js",
                                          "report/chart.js",   "report/cloth.js", "report/heat.js"};
    tc_page_begin(file, "Tricot comparison", "report/report.css", "report/report.html");
    bool written = tc_page_data(file, "findings", findings) && tc_page_data(file, "shapes", shapes);
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++) {
        tc_page_script(file, scripts[i]);
    }
    tc_page_end(file, "report/report.js");
    return written;
}

void tc_report_junit_case(FILE *file, const char *backend, const char *name, const char *outcome,
                          const char *message) {
    fputs("    <testcase classname=\"", file);
    tc_page_text(file, backend);
    fputs("\" name=\"", file);
    tc_page_text(file, name);
    fputs("\">", file);
    if (outcome) {
        fprintf(file, "<%s message=\"", outcome);
        tc_page_text(file, message);
        fputs("\"/>", file);
    }
    fputs("</testcase>\n", file);
}

void tc_report_junit(FILE *file, const json_t *findings) {
    const json_t *results = json_object_get(findings, "results");
    const json_t *skipped = json_object_get(findings, "skipped");
    fprintf(
        file,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite "
        "name=\"tricot compare\" tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n",
        json_array_size(results) + json_array_size(skipped), tc_compare_failures(findings),
        json_array_size(skipped));
    size_t i;
    const json_t *entry;
    json_array_foreach(results, i, entry) {
        const char *message = text_in(json_object_get(entry, "first_difference"), "message");
        tc_report_junit_case(file, text_in(entry, "backend"), text_in(entry, "scene"),
                             message ? "failure" : NULL, message);
    }
    json_array_foreach(skipped, i, entry) {
        tc_report_junit_case(file, text_in(entry, "backend"), "every scene", "skipped",
                             text_in(entry, "reason"));
    }
    fputs("  </testsuite>\n</testsuites>\n", file);
}
