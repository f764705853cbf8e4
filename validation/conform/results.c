/* Draws the verdict from the cases, and reads stored results. */
#include "validation/conform/results.h"

#include "support/files.h"
#include "support/json_file.h"
#include "support/json_values.h"
#include "validation/conform/cases.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    LARGEST_FILE = 1024 /* MiB */
};

static void add_once(json_t *names, const char *name) {
    if (name && !has_text(names, name)) {
        json_array_append_new(names, json_string(name));
    }
}

/* A whole step may break in a sound kernel, on what a wrong one left for it. So the kernels that
 * such breaks name count only if none has failed alone. */
static json_t *kernels_at_fault(const json_t *cases) {
    json_t *names = json_array();
    for (int alone = 1; alone >= 0 && json_array_size(names) == 0; alone--) {
        size_t i;
        const json_t *entry;
        json_array_foreach(cases, i, entry) {
            const bool counts =
                !alone || tc_in_group(entry, "kernel") || tc_has_outcome(entry, CASE_FAILED);
            add_once(names, counts && tc_is_failure(entry) ? text_in(entry, "kernel") : NULL);
        }
    }
    return names;
}

void tc_sum_up_device(json_t *device, bool filtered) {
    const json_t *cases = json_object_get(device, "cases");
    json_t *exercised = json_array();
    bool passed = cases != NULL;
    bool failed = false;
    size_t i;
    const json_t *entry;
    json_array_foreach(cases, i, entry) {
        passed = passed && tc_has_outcome(entry, CASE_PASSED);
        failed = failed || tc_is_failure(entry);
        add_once(exercised, true_in(entry, "worked") ? text_in(entry, "kernel") : NULL);
    }
    const size_t kernels =
        tricot_inspect_kernel_count() - json_array_size(json_object_get(device, "kernels_unused"));
    const size_t done = json_array_size(exercised);
    // clang-format off
    json_object_update_new(device, json_pack("{sb sb sI sI so}",
        "passed", passed && (filtered || done == kernels),
        "failed", failed,
        "kernels", (json_int_t)kernels,
        "kernels_exercised", (json_int_t)done,
        "kernels_at_fault", kernels_at_fault(cases)));
    // clang-format on
    json_decref(exercised);
}

typedef struct Tally {
    bool failed;
    bool unfinished;
    bool tested;   /* a device ran some case */
    bool hardware; /* a GPU did */
} Tally;

static Tally tally_of(const json_t *devices) {
    Tally tally = {0};
    size_t i;
    const json_t *device;
    json_array_foreach(devices, i, device) {
        const bool tested = json_array_size(json_object_get(device, "cases")) > 0;
        tally.failed |= true_in(device, "failed");
        tally.unfinished |= !true_in(device, "passed");
        tally.tested |= tested;
        tally.hardware |= tested && true_in(device, "hardware");
    }
    return tally;
}

static json_t *good_verdict(const json_t *run, Tally tally) {
    const bool filtered = json_array_size(json_object_get(run, "filters")) > 0;
    const bool unloaded = json_array_size(json_object_get(run, "drivers_not_loaded")) > 0;
    return json_sprintf("%s%s%s.", filtered ? "the selected cases pass" : "every device conforms",
                        tally.hardware ? "" : ", but no hardware GPU was found",
                        unloaded ? "; a driver did not load, so its devices were not tested" : "");
}

void tc_give_verdict(json_t *run, bool requires_gpu) {
    const json_t *reference = json_object_get(run, "reference");
    const Tally tally = tally_of(json_object_get(run, "devices"));
    const char *verdict = NULL;
    bool failed = false;
    if (true_in(reference, "failed")) {
        verdict = "none, since this build's CPU reference does not give the known answers.";
    } else if (tally.failed) {
        verdict = "a device does not conform.";
        failed = true;
    } else if (true_in(run, "cut_short")) {
        verdict = "none, since the run was cut short.";
    } else if (tally.unfinished || !true_in(reference, "passed")) {
        verdict = "none, since not everything could be run.";
    } else if (requires_gpu && !tally.hardware) {
        verdict = "failed, since no hardware GPU was tested.";
        failed = true;
    } else if (!tally.tested) {
        verdict = "none, since no device ran any case.";
    }
    json_object_set_new(run, "passed", json_boolean(!verdict));
    json_object_set_new(run, "failed", json_boolean(failed));
    json_object_set_new(run, "verdict", verdict ? json_string(verdict) : good_verdict(run, tally));
}

static bool is_run(const json_t *run) {
    size_t i;
    const json_t *device;
    json_array_foreach(json_object_get(run, "devices"), i, device) {
        if (!text_in(device, "backend") || !json_is_array(json_object_get(device, "cases"))) {
            return false;
        }
    }
    return json_is_array(json_object_get(run, "devices")) && text_in(run, "verdict") &&
           json_is_object(json_object_get(run, "machine"));
}

static tricot_status take_runs(json_t *document, const char *path, const char *source, json_t *runs,
                               tricot_error *error) {
    const char *format = text_in(document, "format");
    const json_int_t version = json_integer_value(json_object_get(document, "version"));
    if (!format || strcmp(format, CONFORMANCE_FORMAT) != 0) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "%s is not a result of conform", path);
    }
    if (version != CONFORMANCE_VERSION) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT,
                            "%s has version %lld, and this Tricot reads version %d", path,
                            (long long)version, CONFORMANCE_VERSION);
    }
    const json_t *merged = json_object_get(document, "runs");
    for (size_t i = 0; i == 0 || i < json_array_size(merged); i++) {
        json_t *run = merged ? json_array_get(merged, i) : document;
        if (!is_run(run)) {
            return tc_error_set(error, TRICOT_ERROR_FORMAT,
                                "%s is damaged: it lacks a machine, a verdict or a device's cases",
                                path);
        }
        if (!text_in(run, "source")) {
            json_object_set_new(run, "source", json_text(source));
        }
        if (json_array_append(runs, run) != 0) {
            return tc_error_no_memory(error);
        }
    }
    return TRICOT_OK;
}

tricot_status tc_read_runs(const char *path, json_t *runs, tricot_error *error) {
    static const JsonKind kind = {.name = "file of results", .mebibytes = LARGEST_FILE};
    char *file =
        tc_format(tc_file_kind(path) == FILE_KIND_FOLDER ? "%s/" CONFORMANCE_FILE : "%s", path);
    json_t *document = NULL;
    tricot_status status =
        file ? tc_json_read_document(file, &kind, &document, error) : tc_error_no_memory(error);
    status = status == TRICOT_OK ? take_runs(document, file, path, runs, error) : status;
    json_decref(document);
    free(file);
    return status;
}

json_t *tc_merged_runs(const json_t *runs) {
    size_t passed = 0;
    size_t failed = 0;
    size_t i;
    const json_t *run;
    json_array_foreach(runs, i, run) {
        passed += true_in(run, "passed");
        failed += true_in(run, "failed");
    }
    const size_t count = json_array_size(runs);
    // clang-format off
    return json_pack("{ss si sb sb so sO}",
        "format", CONFORMANCE_FORMAT,
        "version", CONFORMANCE_VERSION,
        "passed", passed == count,
        "failed", failed > 0,
        "verdict", json_sprintf("of %d runs, %d passed, %d failed and %d gave no verdict.",
                                (int)count, (int)passed, (int)failed, (int)(count - passed - failed)),
        "runs", runs);
    // clang-format on
}
