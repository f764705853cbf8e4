/* Times a list of scenes. */
#include "bench/suite.h"

#include "bench/bullet/mirror.h"
#include "bench/catalogue.h"
#include "bench/results.h"
#include "bench/strain.h"
#include "support/error.h"

#include <stdlib.h>

static const char *const standard_scenes[] = {
    "hang-32",   "hang-128",       "bullet-128",        "mesh-128", "hang-320", "hang-1024",
    "drape-128", "self-drape-128", "triangle-drape-64", "pile-64",  "garment",  "capes-256"};

static const char *const strain_scenes[] = {"hang-64", "bullet-64", "mesh-64", "cotton-64",
                                            "drape-64"};

static const char *const rival_scenes[] = {"hang-128", "mesh-128", "shirt", "character",
                                           "capes-256"};

static const char *const *default_scenes(const SuiteOptions *options, size_t *count) {
    if (options->rival) {
        *count = sizeof rival_scenes / sizeof *rival_scenes;
        return rival_scenes;
    }
    *count = options->strain > 0 ? sizeof strain_scenes / sizeof *strain_scenes
                                 : sizeof standard_scenes / sizeof *standard_scenes;
    return options->strain > 0 ? strain_scenes : standard_scenes;
}

tricot_status tc_suite_skip(json_t *document, const char *name, tricot_error *error) {
    json_t *entry = json_pack("{ss ss}", "name", name, "reason", error->message);
    return json_array_append_new(json_object_get(document, "skipped"), entry) == 0
               ? TRICOT_OK
               : tc_error_no_memory(error);
}

tricot_status tc_run_scenes(const char *const *names, size_t count, const SuiteOptions *options,
                            json_t *document, tricot_error *error) {
    const bool standard = count == 0;
    names = standard ? default_scenes(options, &count) : names;
    Trial *trials = calloc(count, sizeof *trials);
    if (!trials) {
        return tc_error_no_memory(error);
    }
    size_t loaded = 0;
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < count && status == TRICOT_OK; i++) {
        if (standard && tc_catalogue_is_bullet(names[i]) &&
            tc_mirror_check(&options->scene, error) != TRICOT_OK) {
            status = tc_suite_skip(document, names[i], error);
        } else if (options->strain > 0) {
            status = tc_load_for_strain(names[i], !standard, options, &trials[loaded], error);
            const bool unreached = status == TRICOT_ERROR_LIMIT;
            loaded += !unreached;
            status = unreached ? tc_suite_skip(document, names[i], error) : status;
        } else {
            status = tc_suite_load(names[i], !standard, options, &trials[loaded++], error);
        }
    }
    if (status == TRICOT_OK) {
        status = tc_run_trials(trials, loaded, &options->method, error);
    }
    if (status == TRICOT_OK) {
        status = tc_results_add(document, trials, loaded, error);
    }
    tc_close_trials(trials, loaded);
    free(trials);
    return status;
}
