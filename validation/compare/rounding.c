/* Lockstep for a backend that may round differently. */
#include "validation/compare/rounding.h"

#include "support/json_values.h"
#include "validation/compare/tolerance.h"

#include <stdlib.h>
#include <string.h>

static PassErrors *errors_of_pass(RoundingErrors *errors, const char *pass, Failure *failure) {
    for (uint32_t i = 0; i < errors->pass_count; i++) {
        if (strcmp(errors->passes[i].pass, pass) == 0) {
            return &errors->passes[i];
        }
    }
    PassErrors *passes = realloc(errors->passes, (errors->pass_count + 1) * sizeof *passes);
    if (!passes) {
        tc_failure_memory(failure, false);
        return NULL;
    }
    errors->passes = passes;
    passes[errors->pass_count] = (PassErrors){.pass = pass, .by_step = json_array()};
    return &passes[errors->pass_count++];
}

static void measure_buffer(Tolerance tolerance, const PairBuffer *buffer, uint64_t step,
                           PassErrors *pass, RoundingErrors *errors) {
    bool length = strcmp(buffer->info.unit, "m") == 0;
    for (size_t i = 0; i < buffer->count; i++) {
        if (buffer->expected[i] == buffer->input[i] && buffer->actual[i] == buffer->input[i]) {
            continue;
        }
        double error = tc_value_error(buffer->expected[i], buffer->actual[i]);
        double ulps = error > 0 ? error / tc_tolerance_ulp(tolerance, buffer, i) : 0;
        if (ulps > pass->ulps.max) {
            pass->allowed_ulps =
                tc_tolerance_allowed(tolerance, buffer, i) / tc_tolerance_ulp(tolerance, buffer, i);
        }
        if (length && error > pass->metres.max) {
            pass->allowed_metres = tc_tolerance_allowed(tolerance, buffer, i);
            pass->worst_step = step;
        }
        tc_distribution_add(&pass->ulps, ulps);
        pass->step_ulps = fmax(pass->step_ulps, ulps);
        if (length) {
            tc_distribution_add(&pass->metres, error);
        }
        if (length && (error > errors->max_error || errors->tolerance == 0)) {
            errors->max_error = error;
            errors->tolerance = tc_tolerance_allowed(tolerance, buffer, i);
        }
    }
}

/* A contact pass either corrects the state or writes the correction to scratch. */
static bool contact_acts(const PairBuffer *buffer, const double *output, size_t value) {
    return output[value] != (buffer->info.role == TRICOT_BUFFER_STATE ? buffer->input[value] : 0);
}

static void note_contact_switch(const Pair *pair, Span span, size_t slot, RoundingErrors *errors) {
    bool in_reference = false;
    bool in_backend = false;
    const PairBuffer *moved = NULL;
    size_t value = 0;
    for (uint32_t id = 0; id < pair->buffer_count; id++) {
        const PairBuffer *buffer = &pair->buffers[id];
        size_t width = buffer->compared && buffer->info.particles ? buffer->info.components : 0;
        for (size_t i = slot * width; i < (slot + 1) * width; i++) {
            in_reference |= contact_acts(buffer, buffer->expected, i);
            in_backend |= contact_acts(buffer, buffer->actual, i);
            if (buffer->expected[i] != buffer->actual[i]) {
                moved = buffer;
                value = i;
            }
        }
    }
    if (moved && in_reference != in_backend && errors->contact_switches++ == 0) {
        errors->first_contact_switch = tc_pair_blame(pair, span, moved, value);
        errors->first_contact_switch.kind = DIFFERENCE_CONTACT;
    }
}

static void measure_pass(const Pair *pair, Span span, Tolerance tolerance, RoundingErrors *errors) {
    tricot_dispatch_info dispatch = tc_run_dispatch(pair->reference, span.first);
    PassErrors *pass = errors_of_pass(errors, dispatch.pass, pair->reference->failure);
    size_t slots = 0;
    for (uint32_t id = 0; pass && id < pair->buffer_count; id++) {
        const PairBuffer *buffer = &pair->buffers[id];
        if (buffer->compared && !buffer->info.integer) {
            measure_buffer(tolerance, buffer, pair->step, pass, errors);
            slots = buffer->info.particles ? buffer->info.elements : slots;
        }
    }
    for (size_t slot = 0; slot < slots && tc_dispatch_solves_contact(&dispatch); slot++) {
        note_contact_switch(pair, span, slot, errors);
    }
}

static bool span_exceeds(Pair *pair, Span span, Difference *difference) {
    tc_pair_run(pair, span);
    return tc_tolerance_blame(tc_tolerance_derive(pair, span), pair, span, difference);
}

static bool some_pass_exceeds(Pair *pair, RoundingErrors *errors, Difference *difference) {
    for (Span span = {0, 1}; span.first < pair->dispatch_count; span.first++) {
        tc_pair_run(pair, span);
        Tolerance tolerance = tc_tolerance_derive(pair, span);
        uint64_t switches = errors->contact_switches;
        measure_pass(pair, span, tolerance, errors);
        if (tc_tolerance_blame(tolerance, pair, span, difference)) {
            /* This pass exceeds its tolerance, so its contacts are not counted as harmless
             * switches. */
            errors->contact_switches = switches;
            return true;
        }
    }
    return false;
}

static void close_step(RoundingErrors *errors, uint64_t step, Failure *failure) {
    for (uint32_t i = 0; i < errors->pass_count; i++) {
        PassErrors *pass = &errors->passes[i];
        json_t *entry = json_pack("[Io]", (json_int_t)step, json_finite(pass->step_ulps));
        tc_failure_memory(failure, json_array_append_new(pass->by_step, entry) == 0);
        pass->step_ulps = 0;
    }
}

Difference tc_rounding_check(const Run *reference, const Run *gauge, const Run *backend,
                             const Checkpoint *start, RoundingErrors *errors) {
    Difference difference = {0};
    Pair pair;
    /* Keyframes may resize buffers, so they come before the pair lists them. */
    tc_run_restore(reference, start);
    tc_run_begin_step(reference);
    if (tc_pair_open(&pair, reference, backend, start->step + 1) && pair.dispatch_count > 0) {
        pair.gauge = gauge;
        tc_run_restore(gauge, start);
        tc_run_begin_step(gauge);
        tc_pair_begin_step(&pair, start);
        if (!some_pass_exceeds(&pair, errors, &difference) &&
            tc_pair_judge_substeps(&pair, span_exceeds, &difference)) {
            tc_pair_narrow(&pair, span_exceeds, &difference);
        }
        close_step(errors, pair.step, reference->failure);
    }
    tc_pair_close(&pair);
    return difference;
}

static json_t *pass_json(const PassErrors *pass) {
    const bool lengths_differ = pass->worst_step > 0;
    // clang-format off
    return json_pack("{ss so so so so so sO}",
        "pass", pass->pass,
        "error_m", tc_distribution_json(&pass->metres),
        "error_ulp", tc_distribution_json(&pass->ulps),
        "allowed_m", json_finite(lengths_differ ? pass->allowed_metres : NAN),
        "allowed_ulp", json_finite(pass->ulps.max > 0 ? pass->allowed_ulps : NAN),
        "worst_step", lengths_differ ? json_integer((json_int_t)pass->worst_step) : json_null(),
        "by_step", pass->by_step);
    // clang-format on
}

json_t *tc_rounding_passes_json(const RoundingErrors *errors) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < errors->pass_count; i++) {
        if (json_array_append_new(list, pass_json(&errors->passes[i])) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

void tc_rounding_free(RoundingErrors *errors) {
    for (uint32_t i = 0; i < errors->pass_count; i++) {
        json_decref(errors->passes[i].by_step);
    }
    free(errors->passes);
}
