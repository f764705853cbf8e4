/* A measurement of accuracy as JSON, and the page of web/accuracy that draws it. */
#include "support/json_values.h"
#include "validation/accuracy/order.h"
#include "validation/accuracy/report.h"
#include "web/page.h"

#include <tricot/inspect.h>

static json_t *series_json(const Series *series, uint64_t steps) {
    json_t *history = json_array();
    for (uint64_t i = 0; history && i < steps; i++) {
        history = json_appended(history, json_finite(tc_norms_rms(series->steps[i])));
    }
    return json_pack("{so so so}", "rms", json_finite(tc_norms_rms(series->all)), "max",
                     json_finite(series->all.max), "rms_by_step", history);
}

static json_t *error_json(const Accuracy *result, const AccuracyRun *run, Quantity quantity) {
    const Series *errors = &run->errors[quantity];
    const double relative = part_of_scale(result, quantity, tc_norms_rms(errors->all));
    return json_merged(json_pack("{so}", "relative", json_finite(relative)),
                       series_json(errors, run->steps));
}

static json_t *judged_error_json(const Accuracy *result, size_t run, Quantity quantity) {
    return json_merged(json_pack("{sb so}", "at_floor", tc_is_at_floor(result, run, quantity),
                                 "order", json_finite(tc_local_order(result, run, quantity))),
                       error_json(result, &result->runs[run], quantity));
}

static json_t *runs_json(const Accuracy *result) {
    json_t *runs = json_array();
    for (size_t i = 0; runs && i < result->run_count; i++) {
        const AccuracyRun *run = &result->runs[i];
        const json_int_t failed = (json_int_t)run->non_finite_step;
        // clang-format off
        runs = json_appended(runs, json_pack("{sI sf sI so so so}",
            "substeps", (json_int_t)run->substeps,
            "ms_per_step", ms_per_step(run),
            "launches_per_step", (json_int_t)run->launches,
            "non_finite_step", failed ? json_integer(failed) : json_null(),
            "position", judged_error_json(result, i, QUANTITY_POSITION),
            "strain", judged_error_json(result, i, QUANTITY_STRAIN)));
        // clang-format on
    }
    return runs;
}

static json_t *reference_json(const Accuracy *result) {
    // clang-format off
    return json_pack("{sI sf so so s{sI so so}}",
        "substeps", (json_int_t)result->reference.substeps,
        "ms_per_step", ms_per_step(&result->reference),
        "displacement", series_json(&result->scales[QUANTITY_POSITION], result->steps),
        "strain", series_json(&result->scales[QUANTITY_STRAIN], result->steps),
        "check",
            "substeps", (json_int_t)result->check.substeps,
            "position", error_json(result, &result->check, QUANTITY_POSITION),
            "strain", error_json(result, &result->check, QUANTITY_STRAIN));
    // clang-format on
}

static json_t *convergence_json(const Accuracy *result, Quantity quantity) {
    const Fit fit = tc_fit_order(result, quantity);
    // clang-format off
    return json_pack("{so so sI so}",
        "order", json_finite(fit.order),
        "factor", json_finite(fit.factor),
        "runs", (json_int_t)fit.count,
        "floor", json_finite(tc_accuracy_floor(result, quantity)));
    // clang-format on
}

json_t *tc_accuracy_json(const Accuracy *result) {
    // clang-format off
    return json_pack("{so so so so ss sI sI sI sI sb sI sf sI sb so so s{si so so}}",
        "scene", json_text(result->scene),
        "backend", json_text(result->device.backend),
        "device", json_text(result->device.name),
        "driver", json_text(result->device.driver),
        "math", math_name(result->math),
        "solver_revision", (json_int_t)tricot_solver_revision(),
        "particles", (json_int_t)result->particles,
        "steps", (json_int_t)result->steps,
        "scene_steps", (json_int_t)result->scene_steps,
        "cut_short", result->cut_short,
        "window", (json_int_t)result->window,
        "steps_per_second", result->steps_per_second,
        "scene_substeps", (json_int_t)result->own_substeps,
        "automatic", result->automatic,
        "reference", reference_json(result),
        "runs", runs_json(result),
        "convergence",
            "clearance", FLOOR_CLEARANCE,
            "position", convergence_json(result, QUANTITY_POSITION),
            "strain", convergence_json(result, QUANTITY_STRAIN));
    // clang-format on
}

bool tc_accuracy_page(FILE *file, const Accuracy *result) {
    tc_page_begin(file, "Tricot accuracy", "accuracy/accuracy.css", "accuracy/accuracy.html");
    json_t *document = tc_accuracy_json(result);
    const bool written = document && tc_page_data(file, "accuracy", document);
    json_decref(document);
    tc_page_script(file, "common/article.js");
    tc_page_script(file, "common/plot.js");
    tc_page_end(file, "accuracy/accuracy.js");
    return written;
}
