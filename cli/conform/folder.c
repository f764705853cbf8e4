/* Lays out the folder of results before a run, and fills it afterwards. */
#include "cli/conform/folder.h"

#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/system/process.h"
#include "support/files.h"
#include "validation/conform/results.h"
#include "validation/conform/specimens.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_text(FILE *stream, const void *text) {
    return fputs(text, stream) != EOF;
}

static ExitCode make_part(const char *folder, const char *name, char **path) {
    *path = tc_format("%s/%s", folder, name);
    return *path ? make_empty_folder("--output", *path) : report_out_of_memory();
}

/* The cache is the run's own, so that the driver's compiler is tested too, but only once. */
ExitCode open_results(Supervisor *supervisor) {
    char *specimens = NULL;
    char *cache = NULL;
    char *messages = tc_format("%s/messages.txt", supervisor->folder);
    ExitCode code = make_part(supervisor->folder, "specimens", &specimens);
    for (const Specimen *own = tc_specimens; own->name && code == EXIT_OK; own++) {
        char name[128];
        snprintf(name, sizeof name, "%s.json", own->name);
        code = write_output_in(specimens, name, write_text, own->text);
    }
    code = code == EXIT_OK ? make_part(supervisor->folder, "cache", &cache) : code;
    if (code == EXIT_OK && !(messages && set_variable("TRICOT_CACHE", cache))) {
        code = report_out_of_memory();
    }
    if (code == EXIT_OK && !(supervisor->messages = tc_file_open(messages, "wb"))) {
        print_error("cannot write %s: %s", messages, strerror(errno));
        code = EXIT_UNAVAILABLE;
    }
    free(specimens);
    free(cache);
    free(messages);
    return code;
}

static void merge_benchmarks(Supervisor *supervisor, const json_t *devices) {
    Words words = {0};
    bool any = false;
    add_word(&words, "bench");
    add_word(&words, "--merge");
    add_word(&words, "--report=%s/bench.html", supervisor->folder);
    add_word(&words, "--");
    size_t i;
    const json_t *device;
    json_array_foreach(devices, i, device) {
        if (text_in(device, "bench_file")) {
            add_word(&words, "%s/%s", supervisor->folder, text_in(device, "bench_file"));
            any = true;
        }
    }
    if (any && !interrupted()) {
        Ending ending = run_child(supervisor, "tables", &words, "bench.txt");
        free_ending(&ending);
    }
    free(words.data);
}

ExitCode close_results(Supervisor *supervisor, const json_t *run) {
    merge_benchmarks(supervisor, json_object_get(run, "devices"));
    char *cache = tc_format("%s/cache", supervisor->folder);
    if (cache) {
        remove_folder_of_files(cache);
    }
    free(cache);
    const bool failed = ferror(supervisor->messages);
    if (fclose(supervisor->messages) != 0 || failed) {
        print_error("cannot write %s/messages.txt", supervisor->folder);
        return EXIT_UNAVAILABLE;
    }
    return EXIT_OK;
}

static bool write_json(FILE *stream, const void *document) {
    return json_dumpf(document, stream, JSON_INDENT(1)) == 0 && fputc('\n', stream) != EOF;
}

static bool write_verdict(FILE *stream, const void *runs) {
    tc_print_conformance(stream, runs);
    return true;
}

static bool write_junit(FILE *stream, const void *runs) {
    tc_conformance_junit(stream, runs);
    return true;
}

static bool write_page(FILE *stream, const void *runs) {
    return tc_conformance_page(stream, runs);
}

ExitCode write_results(const char *folder, const json_t *document, const json_t *runs) {
    const struct {
        const char *name;
        Writer write;
        const json_t *content;
    } files[] = {{CONFORMANCE_FILE, write_json, document},
                 {"verdict.txt", write_verdict, runs},
                 {"conformance.xml", write_junit, runs},
                 {"conformance.html", write_page, runs}};
    ExitCode code = EXIT_OK;
    for (size_t i = 0; i < sizeof files / sizeof files[0] && code == EXIT_OK; i++) {
        code = write_output_in(folder, files[i].name, files[i].write, files[i].content);
    }
    return code;
}
