/* Searches for the substeps that reach a strain: by doubling, and then by bisection. */
#include "bench/strain.h"

#include "support/error.h"
#include "support/files.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_TRY = 8,
    MOST_SUBSTEPS = 1024,
    PRECISION = 16 /* the search ends within one part in so many */
};

/* Twice the substeps take three quarters off the solver's strain. If the whole falls by less than
 * this factor, what is left is the material's. */
#define LEAST_GAIN 0.9

typedef struct Search {
    const char *name;
    bool files_win;
    const SuiteOptions *options;
    tricot_error *error;
} Search;

static tricot_status load_with(const Search *search, uint32_t substeps, Trial *trial) {
    const size_t count = search->options->scene.override_count;
    char *setting = tc_format("solver.substeps=%u", (unsigned)substeps);
    const char **overrides = calloc(count + 1, sizeof *overrides);
    tricot_status status = setting && overrides ? TRICOT_OK : tc_error_no_memory(search->error);
    if (setting && overrides) {
        for (size_t i = 0; i < count; i++) {
            overrides[i] = search->options->scene.overrides[i];
        }
        overrides[count] = setting;
        SuiteOptions options = *search->options;
        options.scene.overrides = overrides;
        options.scene.override_count = count + 1;
        status = tc_suite_load(search->name, search->files_win, &options, trial, search->error);
        trial->overrides = search->options->scene.overrides;
        trial->override_count = count;
        trial->substeps = substeps;
    }
    free((void *)overrides);
    free(setting);
    return status;
}

tricot_status tc_load_with_substeps(const char *name, bool files_win, const SuiteOptions *options,
                                    uint32_t substeps, Trial *trial, tricot_error *error) {
    return load_with(&(Search){name, files_win, options, error}, substeps, trial);
}

/* A run that blows up has an infinite strain. */
static tricot_status strain_with(const Search *search, uint32_t substeps, double *strain) {
    Method method = search->options->method;
    method.repeats = 1;
    method.brief = true;
    Trial trial = {0};
    tricot_status status = load_with(search, substeps, &trial);
    trial.window = 1;
    trial.world.log = NULL; /* most tries are meant not to converge */
    status = status == TRICOT_OK ? tc_run_trials(&trial, 1, &method, search->error) : status;
    const double reached = search->options->by_stretch ? trial.stretch : trial.strain_mean_run;
    *strain = isfinite(trial.strain_mean_run) ? reached : INFINITY;
    tc_close_trials(&trial, 1);
    return status;
}

/* Finds a number that is `enough`, and one that is `too_few`, or 0. */
static tricot_status bracket(const Search *search, uint32_t *too_few, uint32_t *enough) {
    double last = INFINITY;
    for (*too_few = 0, *enough = FIRST_TRY;; *too_few = *enough, *enough *= 2) {
        double strain = 0;
        const tricot_status status = strain_with(search, *enough, &strain);
        if (status != TRICOT_OK || strain <= search->options->strain) {
            return status;
        }
        if (strain > LEAST_GAIN * last || *enough == MOST_SUBSTEPS) {
            return tc_error_set(search->error, TRICOT_ERROR_LIMIT,
                                "%s does not reach a %s of %.3g%%: it has %.3g%% at %u "
                                "substeps, and %.3g%% at %u",
                                search->name, search->options->by_stretch ? "stretch" : "strain",
                                100 * search->options->strain, 100 * last, (unsigned)*too_few,
                                100 * strain, (unsigned)*enough);
        }
        last = strain;
    }
}

tricot_status tc_load_for_strain(const char *name, bool files_win, const SuiteOptions *options,
                                 Trial *trial, tricot_error *error) {
    const Search search = {name, files_win, options, error};
    uint32_t too_few = 0;
    uint32_t enough = 0;
    tricot_status status = bracket(&search, &too_few, &enough);
    while (status == TRICOT_OK && enough - too_few > 1 + enough / PRECISION) {
        const uint32_t middle = (too_few + enough) / 2;
        double strain = 0;
        status = strain_with(&search, middle, &strain);
        *(strain <= options->strain ? &enough : &too_few) = middle;
    }
    status = status == TRICOT_OK ? load_with(&search, enough, trial) : status;
    trial->strain_wanted = options->by_stretch ? 0 : options->strain;
    return status;
}
