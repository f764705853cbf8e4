/* Plays the matches of the wanted targets, and judges each figure against its bound. */
#include "bench/bullet/mirror.h"
#include "bench/catalogue.h"
#include "bench/results.h"
#include "bench/suite.h"
#include "bench/targets.h"
#include "support/error.h"
#include "support/json_values.h"
#include "support/nearest.h"

#include <stdlib.h>
#include <string.h>

#define SAME_STRAIN 1.01 /* the most by which rounding alone is taken to multiply a strain */

typedef struct Judging {
    const SuiteOptions *options;
    bool *wanted; /* for each target */
    bool named;   /* the user chose them */
    json_t *document;
    tricot_error *error;
} Judging;

static bool needs_bullet(const Target *target) {
    return sides_in(target->match) == 2 && tc_catalogue_is_bullet(target->match->baseline.scene);
}

/* The speeds over Bullet are figures, but a script that names one still gets a verdict. */
static bool is_figure(const Judging *judging, const Target *target) {
    return target->relation == FIGURE || (needs_bullet(target) && !judging->named);
}

static bool is_met(const Target *target, double measured) {
    switch (target->relation) {
    case AT_LEAST:
        return measured >= target->bound;
    case AT_MOST:
        return measured <= target->bound;
    default:
        return measured < target->bound;
    }
}

static json_t *describe_figure(const Target *target, Spread figure) {
    return json_pack("{ss ss ss so so so}", "name", target->name, "work", target->work, "unit",
                     target->unit, "measured", json_finite(figure.median), "least",
                     json_finite(figure.least), "most", json_finite(figure.most));
}

static json_t *judge(const Target *target, const Trial *subject, Spread figure) {
    static const char *const relations[] = {"at least", "at most", "under"};
    const bool compared = subject->against.rival && subject->repeats > 0;
    const double ours = compared ? subject->strain_mean_run : NAN;
    const double theirs = compared ? subject->against.last_turn.strain_mean_run : NAN;
    const char *shortfall =
        *subject->against.shortfall.message ? subject->against.shortfall.message : NULL;
    json_t *entry = describe_figure(target, figure);
    // clang-format off
    json_t *verdict = json_pack("{ss sf sb so so so so}",
        "relation", relations[target->relation],
        "target", target->bound,
        "met", is_met(target, figure.median) && !shortfall,
        "strain", json_finite(ours),
        "strain_against", json_finite(theirs),
        "more_strain", compared ? json_boolean(ours > SAME_STRAIN * theirs) : json_null(),
        "note", json_text(shortfall));
    // clang-format on
    if (json_object_update(entry, verdict) != 0) {
        json_decref(entry);
        entry = NULL;
    }
    json_decref(verdict);
    return entry;
}

/* Adds the target's figure, or skips the target if a trial behind it was wrong. */
static tricot_status add_target(const Judging *judging, const Target *target,
                                const Outcome *outcome) {
    const Trial *suspect = trial_is_wrong(outcome->subject) ? outcome->subject : outcome->baseline;
    if (suspect && trial_is_wrong(suspect)) {
        tc_error_set(judging->error, TRICOT_OK, "%s gave wrong results on %s", suspect->name,
                     suspect->world.backend);
        return tc_suite_skip(judging->document, target->name, judging->error);
    }
    const Spread figure = target->measure(outcome);
    const bool judged = !is_figure(judging, target);
    json_t *entry =
        judged ? judge(target, outcome->subject, figure) : describe_figure(target, figure);
    json_t *list = json_object_get(judging->document, judged ? "targets" : "figures");
    return json_array_append_new(list, entry) == 0 ? *outcome->status
                                                   : tc_error_no_memory(judging->error);
}

/* Skips the wanted targets of a match, for the reason in the error. */
static tricot_status skip_match(const Judging *judging, const Match *match) {
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < tc_target_count && status == TRICOT_OK; i++) {
        if (judging->wanted[i] && tc_targets[i].match == match) {
            status = tc_suite_skip(judging->document, tc_targets[i].name, judging->error);
        }
    }
    return status;
}

static tricot_status judge_match(const Judging *judging, const Match *match, Trial *trials) {
    const json_t *results = json_object_get(judging->document, "results");
    const size_t first_result = json_array_size(results);
    tricot_status status =
        tc_results_add(judging->document, trials, sides_in(match), judging->error);
    const Outcome outcome = {.subject = &trials[0],
                             .baseline = sides_in(match) == 2 ? &trials[1] : NULL,
                             .result = json_array_get(results, first_result),
                             .method = &judging->options->method,
                             .status = &status,
                             .error = judging->error};
    for (size_t i = 0; i < tc_target_count && status == TRICOT_OK; i++) {
        const Target *target = &tc_targets[i];
        if (target->match == match && (judging->wanted[i] || target->relation == FIGURE)) {
            status = add_target(judging, target, &outcome);
        }
    }
    return status;
}

static tricot_status play(const Judging *judging, const Target *target) {
    const Match *match = target->match;
    if (match->rivalry != ALONE && !judging->options->rival) {
        tc_error_set(judging->error, TRICOT_OK,
                     "it is a speed over release 0.1; name that program with --against");
        return skip_match(judging, match);
    }
    if (needs_bullet(target) &&
        tc_mirror_check(&judging->options->scene, judging->error) != TRICOT_OK) {
        return skip_match(judging, match);
    }
    Trial trials[2] = {0};
    tricot_status status = tc_play_match(match, judging->options, trials, judging->error);
    if (status == TRICOT_OK) {
        status = judge_match(judging, match, trials);
    } else if (status == TRICOT_ERROR_LIMIT && match->rivalry == AT_SAME_STRAIN) {
        status = skip_match(judging, match);
    }
    tc_close_trials(trials, 2);
    return status;
}

static tricot_status want(const Judging *judging, const char *name) {
    Nearest nearest = {.typed = name};
    for (size_t i = 0; i < tc_target_count; i++) {
        if (strcmp(name, tc_targets[i].name) == 0) {
            judging->wanted[i] = true;
            return needs_bullet(&tc_targets[i])
                       ? tc_mirror_check(&judging->options->scene, judging->error)
                       : TRICOT_OK;
        }
        tc_nearest_offer(&nearest, tc_targets[i].name);
    }
    return tc_error_set(judging->error, TRICOT_ERROR_ARGUMENT,
                        "there is no target \"%s\"; the nearest is %s (see tricot bench --help)",
                        name, nearest.name);
}

tricot_status tc_run_targets(const char *const *names, size_t count, const SuiteOptions *options,
                             json_t *document, tricot_error *error) {
    bool *wanted = calloc(tc_target_count, sizeof *wanted);
    if (!wanted) {
        return tc_error_no_memory(error);
    }
    const Judging judging = {options, wanted, count > 0, document, error};
    for (size_t i = 0; i < tc_target_count; i++) {
        wanted[i] = count == 0 && tc_targets[i].relation != FIGURE;
    }
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = want(&judging, names[i]);
    }
    const Match *played = NULL;
    for (size_t i = 0; i < tc_target_count && status == TRICOT_OK; i++) {
        if (wanted[i] && tc_targets[i].match != played) {
            played = tc_targets[i].match;
            status = play(&judging, &tc_targets[i]);
        }
    }
    free(wanted);
    return status;
}
