/* Prints results as aligned tables, in plain text or in Markdown. */
#include "bench/tables.h"

#include "bench/results.h"
#include "support/error.h"
#include "support/json_values.h"
#include "support/printable.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_COLUMNS = 13
};

typedef struct Cell {
    char text[256];
} Cell;

typedef struct Row {
    Cell cells[MOST_COLUMNS];
} Row;

typedef struct Column {
    const char *title; /* NULL ends a list */
    bool numeric;
} Column;

TC_PRINTF(1, 2) static Cell cell(const char *format, ...) {
    Cell made;
    va_list values;
    va_start(values, format);
    vsnprintf(made.text, sizeof made.text, format, values);
    va_end(values);
    tc_make_printable(made.text);
    for (char *letter = made.text; (letter = strchr(letter, '|')) != NULL;) {
        *letter = ' ';
    }
    return made;
}

/* At least three significant digits, and never an exponent. */
static Cell figure(double value, const char *suffix) {
    if (!isfinite(value)) {
        return cell("-");
    }
    const int decimals = value > 0 ? (int)fmin(fmax(2 - floor(log10(value)), 0), 6) : 0;
    return cell("%.*f%s", decimals, value, suffix);
}

static Cell whole(double value, const char *suffix) {
    return isfinite(value) ? cell("%.0f%s", value, suffix) : cell("-");
}

static void print_row(FILE *file, const Row *row, const Column *columns, const int *widths,
                      bool markdown) {
    fputs(markdown ? "| " : "", file);
    for (size_t i = 0; columns[i].title; i++) {
        const bool last = !columns[i + 1].title;
        const int left_aligned = last && !markdown ? 0 : -widths[i];
        fprintf(file, "%*s", columns[i].numeric ? widths[i] : left_aligned, row->cells[i].text);
        if (last) {
            fputs(markdown ? " |\n" : "\n", file);
        } else {
            fputs(markdown ? " | " : "  ", file);
        }
    }
}

/* Prints the rows, and frees them. */
static void print_table(FILE *file, const Column *columns, Row *rows, size_t count, bool markdown) {
    Row head;
    Row rule;
    int widths[MOST_COLUMNS];
    for (size_t i = 0; columns[i].title; i++) {
        size_t width = strlen(columns[i].title);
        for (size_t row = 0; row < count; row++) {
            const size_t length = strlen(rows[row].cells[i].text);
            width = length > width ? length : width;
        }
        widths[i] = (int)width;
        head.cells[i] = cell("%s", columns[i].title);
        rule.cells[i] = cell("%*s", widths[i], "");
        memset(rule.cells[i].text, '-', width);
        rule.cells[i].text[width - 1] = columns[i].numeric ? ':' : '-';
    }
    fputc('\n', file);
    print_row(file, &head, columns, widths, markdown);
    if (markdown) {
        print_row(file, &rule, columns, widths, markdown);
    }
    for (size_t row = 0; row < count; row++) {
        print_row(file, &rows[row], columns, widths, markdown);
    }
    free(rows);
}

static bool print_list(FILE *file, const json_t *list, const Column *columns,
                       Row (*row_of)(const json_t *entry), bool markdown) {
    Row *rows = calloc(json_array_size(list) + 1, sizeof *rows);
    if (!rows) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(list); i++) {
        rows[i] = row_of(json_array_get(list, i));
    }
    print_table(file, columns, rows, json_array_size(list), markdown);
    return true;
}

static Cell scene_of(const json_t *result) {
    Cell scene = cell("%s", text_in(result, "scene"));
    size_t i;
    const json_t *override;
    json_array_foreach(json_object_get(result, "overrides"), i, override) {
        scene = cell("%s %s", scene.text, json_string_value(override));
    }
    return scene;
}

static Cell solver_of(const json_t *result) {
    const double threads = tc_results_number_in(result, "threads");
    const char *math = text_in(result, "math");
    const char *shape = text_in(result, "shape");
    return cell(
        "%s%s%s%s%s%s", text_in(result, "backend"), threads > 0 ? cell(" x%.0f", threads).text : "",
        math && strcmp(math, "fast") == 0 ? " fast" : "",
        shape && strcmp(shape, "plain") == 0 ? " plain" : "",
        true_in(result, "software") ? " (software)" : "", tc_results_fault(result) ? " WRONG" : "");
}

static const Column scene_columns[] = {{"scene", false},     {"solver", false},
                                       {"particles", true},  {"substeps", true},
                                       {"ms/step", true},    {"ns", true},
                                       {"spread", true},     {"strain", true},
                                       {"dispatches", true}, {"launches", true},
                                       {"B/particle", true}, {"steps", true},
                                       {"hash", false},      {0}};

static Row scene_row(const json_t *result) {
    const char *hash = text_in(result, "hash");
    return (Row){
        {scene_of(result), solver_of(result), whole(tc_results_number_in(result, "particles"), ""),
         whole(tc_results_number_in(result, "substeps"), ""),
         figure(tc_results_number_in(result, "ms_per_step"), ""),
         figure(tc_results_number_in(result, "ns_per_particle_substep"), ""),
         whole(100 * tc_results_number_in(result, "spread"), "%"),
         figure(100 * tc_results_number_in(result, "strain_mean_run"), "%"),
         whole(tc_results_number_in(result, "dispatches_per_step"), ""),
         whole(tc_results_number_in(result, "launches_per_step"), ""),
         whole(tc_results_number_in(result, "bytes_per_particle"), ""),
         whole(tc_results_number_in(result, "steps"), true_in(result, "shortened") ? " (cut)" : ""),
         cell("%s", hash ? hash : "-")}};
}

static const Column cost_columns[] = {
    {"scene", false},     {"shape", false},     {"particles", true},      {"launches", true},
    {"barriers", true},   {"bytes", true},      {"longest thread", true}, {"busy lanes", true},
    {"in contact", true}, {"B/particle", true}, {"predicted ms", true},   {0}};

static Row cost_row(const json_t *cost) {
    return (Row){{scene_of(cost), cell("%s", text_in(cost, "shape")),
                  whole(tc_results_number_in(cost, "particles"), ""),
                  whole(tc_results_number_in(cost, "launches"), ""),
                  whole(tc_results_number_in(cost, "barriers"), ""),
                  whole(tc_results_number_in(cost, "bytes_per_particle_substep"), ""),
                  whole(tc_results_number_in(cost, "longest_thread"), ""),
                  whole(100 * tc_results_number_in(cost, "busy_lanes"), "%"),
                  whole(100 * tc_results_number_in(cost, "busy_contact_lanes"), "%"),
                  whole(tc_results_number_in(cost, "bytes_per_particle"), ""),
                  figure(tc_results_number_in(cost, "predicted_ms"), "")}};
}

static const char COST_NOTES[] =
    "\nThese are counts of one step. Bytes are those moved for a particle and substep, and a\n"
    "thread's length is its loads and stores. The time is a prediction from the counts, for a\n"
    "mid-range GPU such as an RTX 3060: no GPU was timed.\n";

/* An entry's `least` and `most`. */
static Cell range_of(const json_t *entry) {
    const double least = tc_results_number_in(entry, "least");
    const double most = tc_results_number_in(entry, "most");
    return isfinite(least) ? cell("%s to %s", figure(least, "").text, figure(most, "").text)
                           : cell("-");
}

static Cell beside(Cell ours, Cell theirs) {
    return cell("%s / %s", ours.text, theirs.text);
}

static Cell percentage(const json_t *entry, const char *key) {
    return figure(100 * tc_results_number_in(entry, key), "%");
}

static const Column rival_columns[] = {{"scene", false}, {"substeps", true}, {"ms/step", true},
                                       {"speed", true},  {"range", false},   {"turns", true},
                                       {"strain", true}, {"stretch", true},  {0}};

static Row rival_row(const json_t *result) {
    const json_t *rival = json_object_get(result, "against");
    return (Row){
        {cell("%s", text_in(result, "scene")),
         beside(whole(tc_results_number_in(result, "substeps"), ""),
                whole(tc_results_number_in(rival, "substeps"), "")),
         beside(figure(tc_results_number_in(result, "ms_per_step"), ""),
                figure(tc_results_number_in(rival, "ms_per_step"), "")),
         figure(tc_results_number_in(rival, "speed"), "x"), range_of(rival),
         cell("%zu", json_array_size(json_object_get(rival, "samples_ms"))),
         beside(percentage(result, "strain_mean_run"), percentage(rival, "strain_mean_run")),
         beside(percentage(result, "stretch_mean"), percentage(rival, "stretch_mean"))}};
}

/* A new list of the results in which `key` is not null; or NULL, if memory ran out. */
static json_t *results_with(const json_t *results, const char *key) {
    json_t *chosen = json_array();
    size_t i;
    json_t *result;
    json_array_foreach(results, i, result) {
        const json_t *value = json_object_get(result, key);
        if (value && !json_is_null(value) && json_array_append(chosen, result) != 0) {
            json_decref(chosen);
            return NULL;
        }
    }
    return chosen;
}

static bool print_rivalries(FILE *file, const json_t *results, bool markdown) {
    json_t *timed = results_with(results, "against");
    const json_t *rival = json_object_get(json_array_get(timed, 0), "against");
    bool printed = timed != NULL;
    if (rival) {
        printed = print_list(file, timed, rival_columns, rival_row, markdown);
        fprintf(file,
                "\nEach pair is this build's, then that of tricot %s (commit %s; %s).\n"
                "Stretch is the strain at the run's end, without compression.\n",
                text_in(rival, "version"), text_in(rival, "commit"), text_in(rival, "driver"));
    }
    json_decref(timed);
    return printed;
}

static const Column sharing_columns[] = {
    {"scene", false}, {"solver", false}, {"barriers", true}, {"serial", true}, {0}};

static Row sharing_row(const json_t *result) {
    return (Row){{scene_of(result), solver_of(result),
                  whole(tc_results_number_in(result, "barriers_per_step"), ""),
                  percentage(result, "serial_fraction")}};
}

static bool print_sharing(FILE *file, const json_t *results, bool markdown) {
    json_t *threaded = results_with(results, "barriers_per_step");
    bool printed = threaded != NULL;
    if (json_array_size(threaded) > 0) {
        printed = print_list(file, threaded, sharing_columns, sharing_row, markdown);
        fputs("\nBarriers are in a step. Serial is the share of its time in which no work is "
              "shared.\n",
              file);
    }
    json_decref(threaded);
    return printed;
}

static const Column target_columns[] = {{"name", false},
                                        {"work", false},
                                        {"target", false},
                                        {"measured", true},
                                        {"range", false},
                                        {"verdict", false},
                                        {0}};

static Cell unit_of(const json_t *entry) {
    const char *name = text_in(entry, "unit");
    return cell("%s%s", strlen(name) > 1 ? " " : "", name);
}

static Cell verdict_of(const json_t *target) {
    const Cell verdict = cell("%s", true_in(target, "met") ? "met" : "MISSED");
    if (!json_is_number(json_object_get(target, "strain_against"))) {
        return verdict;
    }
    return cell("%s, %s %s", verdict.text,
                true_in(target, "more_strain") ? "MORE strain:" : "strain",
                beside(percentage(target, "strain"), percentage(target, "strain_against")).text);
}

static Row target_row(const json_t *target) {
    const Cell unit = unit_of(target);
    return (Row){{cell("%s", text_in(target, "name")), cell("%s", text_in(target, "work")),
                  cell("%s %g%s", text_in(target, "relation"),
                       tc_results_number_in(target, "target"), unit.text),
                  figure(tc_results_number_in(target, "measured"), unit.text), range_of(target),
                  verdict_of(target)}};
}

static const Column figure_columns[] = {
    {"figure", false}, {"work", false}, {"measured", true}, {"range", false}, {0}};

static Row figure_row(const json_t *entry) {
    return (Row){{cell("%s", text_in(entry, "name")), cell("%s", text_in(entry, "work")),
                  figure(tc_results_number_in(entry, "measured"), unit_of(entry).text),
                  range_of(entry)}};
}

static bool print_passes(FILE *file, const json_t *result, bool markdown) {
    json_t *passes = json_object_get(result, "passes");
    Row *rows = calloc(json_object_size(passes) + 1, sizeof *rows);
    if (!rows) {
        return false;
    }
    const char *name;
    const json_t *pass;
    double total = 0;
    json_object_foreach(passes, name, pass) {
        total += tc_results_number_in(pass, "ms");
    }
    size_t count = 0;
    json_object_foreach(passes, name, pass) {
        const double ms = tc_results_number_in(pass, "ms");
        rows[count++] =
            (Row){{cell("%s", name), whole(tc_results_number_in(pass, "dispatches"), ""),
                   figure(ms, ""), whole(100 * ms / total, "%")}};
    }
    const Cell title = cell("%s on %s", scene_of(result).text, solver_of(result).text);
    const Column columns[] = {
        {title.text, false}, {"dispatches", true}, {"ms", true}, {"share", true}, {0}};
    print_table(file, columns, rows, count, markdown);
    return true;
}

static bool same_device(const json_t *a, const json_t *b) {
    return json_equal(json_object_get(a, "backend"), json_object_get(b, "backend"));
}

static void print_setting(FILE *file, const json_t *document, const char *bullet_point) {
    const json_t *machine = json_object_get(document, "machine");
    tc_print(file, "%s%s, %.0f logical cores, %s; %s, %s build of commit %s\n", bullet_point,
             text_in(machine, "processor"), tc_results_number_in(machine, "cores"),
             text_in(machine, "system"), text_in(machine, "compiler"),
             text_in(machine, "build_type"), text_in(machine, "commit"));
    const json_t *results = json_object_get(document, "results");
    size_t i;
    const json_t *result;
    json_array_foreach(results, i, result) {
        size_t first = 0;
        while (!same_device(json_array_get(results, first), result)) {
            first++;
        }
        if (first == i) {
            tc_print(file, "%s%s: %s; %s%s\n", bullet_point, text_in(result, "backend"),
                     text_in(result, "device"), text_in(result, "driver"),
                     true_in(result, "software") ? "; a software device, so this is not GPU speed"
                                                 : "");
        }
    }
}

static void print_scene_notes(FILE *file, const json_t *results) {
    fputs("\nns is for one particle and substep. Strain is the mean over the run.\n", file);
    bool shortened = false;
    size_t i;
    const json_t *result;
    json_array_foreach(results, i, result) {
        const double ratio = tc_results_number_in(result, "times_bullet");
        if (isfinite(ratio)) {
            tc_print(file, "%s on %s is %s times as fast as Bullet.\n", text_in(result, "scene"),
                     solver_of(result).text, figure(ratio, "").text);
        }
        shortened = shortened || true_in(result, "shortened");
    }
    if (shortened) {
        fputs("A cut scene was shortened to fit its time; --budget 0 runs it whole.\n", file);
    }
}

static void print_caveats(FILE *file, const json_t *document) {
    size_t i;
    const json_t *entry;
    json_array_foreach(json_object_get(document, "results"), i, entry) {
        if (tc_results_fault(entry)) {
            tc_print(file, "\n%s on %s is WRONG, so its time means nothing: %s\n",
                     scene_of(entry).text, text_in(entry, "backend"), tc_results_fault(entry));
        }
    }
    json_array_foreach(json_object_get(document, "targets"), i, entry) {
        if (text_in(entry, "note")) {
            tc_print(file, "\n%s\n", text_in(entry, "note"));
        }
    }
    json_array_foreach(json_object_get(document, "skipped"), i, entry) {
        tc_print(file, "\nSkipped %s: %s\n", text_in(entry, "name"), text_in(entry, "reason"));
    }
}

bool tc_print_tables(FILE *file, const json_t *document, TableOptions options) {
    const json_t *results = json_object_get(document, "results");
    const json_t *targets = json_object_get(document, "targets");
    const json_t *figures = json_object_get(document, "figures");
    const bool has_targets = json_array_size(targets) > 0;
    bool printed = true;
    print_setting(file, document, options.markdown ? "- " : "");
    if (json_object_get(document, "costs")) {
        printed = print_list(file, json_object_get(document, "costs"), cost_columns, cost_row,
                             options.markdown);
        fputs(COST_NOTES, file);
    } else if (json_array_size(results) > 0 && (!has_targets || !options.markdown)) {
        /* On a terminal the trials behind the targets are shown too. */
        printed = print_list(file, results, scene_columns, scene_row, options.markdown);
        print_scene_notes(file, results);
    }
    size_t i;
    const json_t *entry;
    json_array_foreach(results, i, entry) {
        if (options.passes && json_object_size(json_object_get(entry, "passes")) > 0) {
            printed = printed && print_passes(file, entry, options.markdown);
        }
    }
    if (has_targets) {
        printed =
            printed && print_list(file, targets, target_columns, target_row, options.markdown);
    }
    if (json_array_size(figures) > 0) {
        printed =
            printed && print_list(file, figures, figure_columns, figure_row, options.markdown);
    }
    printed = printed && print_rivalries(file, results, options.markdown);
    printed = printed && print_sharing(file, results, options.markdown);
    print_caveats(file, document);
    return printed;
}
