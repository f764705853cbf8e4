/* Loads the sides of a match, and times them. */
#include "bench/match.h"

#include "bench/catalogue.h"
#include "bench/strain.h"
#include "support/error.h"

enum {
    FIRST_REVISION = 1 /* of the solver in release 0.1 */
};

static SuiteOptions options_of(const Side *side, const SuiteOptions *common) {
    SuiteOptions options = *common;
    options.rival = NULL;
    options.steps = side->steps;
    options.window = side->window;
    options.world.backend = side->backend ? side->backend : "cpu";
    options.world.simd = side->backend ? NULL : common->world.simd;
    options.world.threads = side->threads == DEFAULT_THREADS ? 0
                            : side->threads > 0              ? side->threads
                                                             : 1;
    options.scene.overrides = side->overrides;
    options.scene.override_count = 0;
    for (size_t i = 0; i < MOST_OVERRIDES; i++) {
        options.scene.override_count += side->overrides[i] != NULL;
    }
    return options;
}

static tricot_status add_rival(const Match *match, const Rival *rival, Trial *subject,
                               tricot_error *error) {
    subject->against.rival = rival;
    subject->against.substeps = match->rivalry == AT_SAME_STRAIN ? RIVAL_SUBSTEPS : 0;
    return rival->solver_revision == FIRST_REVISION && subject->override_count > 0
               ? tc_catalogue_scene(subject->name, NULL, &subject->against.scene, error)
               : TRICOT_OK;
}

/* Sets the strain that `options` ask for to the rival's own, or to its stretch. */
static tricot_status aim_at_rival(const Match *match, const Rival *rival, SuiteOptions *options,
                                  tricot_error *error) {
    Trial trial = {0};
    RivalTurn turn = {0};
    tricot_status status = tc_suite_load(match->subject.scene, false, options, &trial, error);
    status = status == TRICOT_OK ? add_rival(match, rival, &trial, error) : status;
    RivalWork work = tc_rival_work(&trial);
    work.window = 1;
    if (status == TRICOT_OK && options->by_stretch) {
        status = tc_rival_stretch(&work, &options->strain, error);
    } else if (status == TRICOT_OK) {
        status = tc_rival_take_turn(&work, &turn, error);
        options->strain = turn.strain_mean_run;
    }
    tc_close_trials(&trial, 1);
    return status;
}

static tricot_status search_substeps(const Match *match, const SuiteOptions *common,
                                     bool by_stretch, Trial *subject, tricot_error *error) {
    SuiteOptions options = options_of(&match->subject, common);
    options.by_stretch = by_stretch;
    const tricot_status status = aim_at_rival(match, common->rival, &options, error);
    return status == TRICOT_OK
               ? tc_load_for_strain(match->subject.scene, false, &options, subject, error)
               : status;
}

/* No substeps take away the strain of buckling. Where that puts the rival's strain out of reach,
 * the target is missed, and the speed to its stretch is measured to go with that verdict. */
static tricot_status load_for_same_strain(const Match *match, const SuiteOptions *common,
                                          Trial trials[2], tricot_error *error) {
    tricot_status status = search_substeps(match, common, false, &trials[0], error);
    if (status == TRICOT_ERROR_LIMIT) {
        const tricot_error shortfall = *error;
        status = search_substeps(match, common, true, &trials[0], error);
        tc_error_set(&trials[0].against.shortfall, TRICOT_OK,
                     "%s. The speed is to the other build's stretch.", shortfall.message);
    }
    const SuiteOptions baseline = options_of(&match->baseline, common);
    return status == TRICOT_OK && sides_in(match) == 2
               ? tc_load_with_substeps(match->baseline.scene, false, &baseline, trials[0].substeps,
                                       &trials[1], error)
               : status;
}

static tricot_status load_as_they_are(const Match *match, const SuiteOptions *common,
                                      Trial trials[2], tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < sides_in(match) && status == TRICOT_OK; i++) {
        const Side *side = i == 0 ? &match->subject : &match->baseline;
        const SuiteOptions options = options_of(side, common);
        status = tc_suite_load(side->scene, false, &options, &trials[i], error);
    }
    return status;
}

static tricot_status run_beside_busy_work(Trial *trials, size_t count, const Method *method,
                                          const Spawner *spawner, tricot_error *error) {
    tricot_status status = spawner->start_busy_work(error);
    if (status != TRICOT_OK) {
        return status;
    }
    status = tc_run_trials(trials, count, method, error);
    const tricot_status stopped = spawner->stop_busy_work(status == TRICOT_OK ? error : NULL);
    return status == TRICOT_OK ? stopped : status;
}

tricot_status tc_play_match(const Match *match, const SuiteOptions *options, Trial trials[2],
                            tricot_error *error) {
    tricot_status status = match->rivalry == AT_SAME_STRAIN
                               ? load_for_same_strain(match, options, trials, error)
                               : load_as_they_are(match, options, trials, error);
    if (status == TRICOT_OK && match->rivalry != ALONE) {
        status = add_rival(match, options->rival, &trials[0], error);
    }
    if (status != TRICOT_OK) {
        return status;
    }
    Method method = options->method;
    method.repeats = method.chooses_repeats && match->repeats ? match->repeats : method.repeats;
    return match->busy
               ? run_beside_busy_work(trials, sides_in(match), &method, options->spawner, error)
               : tc_run_trials(trials, sides_in(match), &method, error);
}
