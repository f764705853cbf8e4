/* Turns a finished comparison into JSON. */
#include "validation/compare/findings.h"

#include "support/json_values.h"
#include "validation/compare/drift.h"
#include "validation/compare/tolerance.h"

#include <stdlib.h>
#include <string.h>

enum {
    FINDINGS_VERSION = 1
};

static json_t *tolerance_rule(const CompareOptions *options) {
    json_t *rule = json_sprintf(
        "In strict math, backends of the reference's precision must give its bits. Otherwise each "
        "pass restarts from the reference, and a value may be off by %d ULP of its operands plus "
        "%d times as far as it moves when the reference's input is nudged by up to %d ULP.",
        ROUNDING_ULPS, SPREAD_FACTOR, NUDGE_ULPS);
    if (!rule || !options->free_running) {
        return rule;
    }
    json_t *longer = json_sprintf("%s A free run may drift %d times as far as the controls do by "
                                  "twice its step.",
                                  json_string_value(rule), DRIFT_FACTOR);
    json_decref(rule);
    return longer;
}

static json_t *every_pass(void) {
    json_t *names = json_array();
    for (uint32_t i = 0; i < tricot_inspect_pass_count(); i++) {
        json_array_append_new(names, json_string(tricot_inspect_pass_name(i)));
    }
    return names;
}

static void strike_passes_run(const Run *run, json_t *names) {
    for (uint32_t i = 0, count = tc_run_dispatch_count(run); i < count; i++) {
        const char *pass = tc_run_dispatch(run, i).pass;
        for (size_t k = 0; k < json_array_size(names); k++) {
            if (strcmp(json_string_value(json_array_get(names, k)), pass) == 0) {
                json_array_remove(names, k);
            }
        }
    }
}

json_t *tc_compare_findings(const CompareOptions *options) {
    // clang-format off
    return json_pack("{si si ss ss ss so sb s[] s[] s[] si so}",
        "version", FINDINGS_VERSION,
        "solver_revision", (int)tricot_solver_revision(),
        "reference", options->reference,
        "mode", options->free_running ? "free" : "lockstep",
        "math", math_name(options->world.math),
        "tolerance_rule", tolerance_rule(options),
        "passed", true,
        "results", "controls", "skipped",
        "pass_count", (int)tricot_inspect_pass_count(),
        "passes_not_run", every_pass());
    // clang-format on
}

size_t tc_compare_failures(const json_t *findings) {
    const json_t *results = json_object_get(findings, "results");
    size_t failures = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        failures += !json_is_true(json_object_get(json_array_get(results, i), "passed"));
    }
    return failures;
}

static json_t *result_json(const Comparison *comparison, const Candidate *candidate, json_t *name) {
    const RoundingErrors *rounding = &candidate->rounding;
    bool by_pass = candidate->criterion == CRITERION_ROUNDING && !comparison->options->free_running;
    const Difference no_switch = {0};
    const char *no_reproducer = candidate->no_reproducer.message;
    // clang-format off
    return json_pack("{sO ss so so sb sb sb sb so so so so so sI sI sO so sI so sO sO}",
        "scene", name,
        "backend", candidate->name,
        "device", json_text(candidate->run.device.name),
        "driver", json_text(candidate->run.device.driver),
        "software", candidate->run.device.software,
        "exact", candidate->criterion == CRITERION_EXACT,
        "identical", candidate->identical,
        "passed", candidate->difference.kind == DIFFERENCE_NONE,
        "tolerance", json_finite(by_pass ? rounding->tolerance : candidate->drift_tolerance),
        "max_error_m", json_finite(by_pass ? rounding->max_error : candidate->max_error),
        "first_difference", tc_difference_json(&candidate->difference),
        "reproducer", json_text(candidate->reproduced ? comparison->options->repro->folder : NULL),
        "no_reproducer", json_text(*no_reproducer ? no_reproducer : NULL),
        "steps", (json_int_t)comparison->options->steps,
        "steps_compared", (json_int_t)candidate->steps_compared,
        "windows", comparison->windows,
        "passes", tc_rounding_passes_json(rounding),
        "contact_switches", (json_int_t)rounding->contact_switches,
        "first_contact_switch", tc_difference_json(
            rounding->contact_switches ? &rounding->first_contact_switch : &no_switch),
        "error_by_step", candidate->curve,
        "allowed_by_step", candidate->allowed);
    // clang-format on
}

static json_t *control_json(const Candidate *candidate, json_t *name) {
    return json_pack("{sO ss so sO}", "scene", name, "control", candidate->name, "max_error_m",
                     json_finite(candidate->max_error), "error_by_step", candidate->curve);
}

static void append(Comparison *comparison, json_t *list, json_t *value) {
    tc_failure_memory(&comparison->failure, json_array_append_new(list, value) == 0);
}

static json_t *numbers_json(Comparison *comparison, const double *values, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        append(comparison, list, json_finite(values[i]));
    }
    return list;
}

static json_t *triangles_json(Comparison *comparison) {
    const Run *run = &comparison->reference;
    json_t *list = json_array();
    json_int_t first = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        tricot_cloth_info info = tc_run_cloth(run, i);
        size_t count = 3 * (size_t)info.triangles;
        uint32_t *corners = tc_failure_allocate(run->failure, count, sizeof *corners);
        tricot_cloth cloth = tricot_world_cloth_at(run->world, i);
        if (corners &&
            tc_run_check(run, tricot_cloth_read_indices(
                                  run->world, cloth, TRICOT_TOPOLOGY_TRIANGLES, corners, count))) {
            for (size_t k = 0; k < count; k++) {
                append(comparison, list, json_integer(first + corners[k]));
            }
        }
        free(corners);
        first += info.particles;
    }
    return list;
}

static json_t *particle_counts_json(Comparison *comparison) {
    const Run *run = &comparison->reference;
    json_t *list = json_array();
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        append(comparison, list, json_integer(tc_run_cloth(run, i).particles));
    }
    return list;
}

/* The reference's last shape, and for each backend the worst error of each particle, or null. */
static json_t *shape_json(Comparison *comparison) {
    tricot_progress progress = tc_run_progress(&comparison->reference);
    double *local = comparison->actual.positions;
    for (size_t i = 0; i < 3 * comparison->particles; i++) {
        local[i] = comparison->expected.positions[i] - progress.origin[i % 3];
    }
    json_t *errors = json_array();
    for (uint32_t i = 0; i < comparison->options->backend_count; i++) {
        const Candidate *candidate = &comparison->candidates[i];
        append(comparison, errors,
               candidate->max_error > 0
                   ? numbers_json(comparison, candidate->particle_errors, comparison->particles)
                   : json_null());
    }
    return json_pack("{so so so so}", "positions",
                     numbers_json(comparison, local, 3 * comparison->particles), "triangles",
                     triangles_json(comparison), "particle_counts",
                     particle_counts_json(comparison), "errors", errors);
}

void tc_findings_add(Comparison *comparison, json_t *name, json_t *findings) {
    for (uint32_t i = 0; i < comparison->candidate_count; i++) {
        const Candidate *candidate = &comparison->candidates[i];
        if (is_control(candidate)) {
            append(comparison, json_object_get(findings, "controls"),
                   control_json(candidate, name));
        } else {
            append(comparison, json_object_get(findings, "results"),
                   result_json(comparison, candidate, name));
        }
    }
    if (json_array_size(comparison->windows) > 0) {
        strike_passes_run(&comparison->reference, json_object_get(findings, "passes_not_run"));
    }
    json_object_set_new(findings, "passed", json_boolean(tc_compare_failures(findings) == 0));
    if (comparison->options->shapes) {
        append(comparison, comparison->options->shapes, shape_json(comparison));
    }
}
