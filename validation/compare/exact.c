/* Strict lockstep: checks a backend bit for bit after a step, and narrows down a mismatch. */
#include "validation/compare/exact.h"

#include "validation/compare/pair.h"

static const Span no_span = {0, 0};

static bool span_differs(Pair *pair, Span span, Difference *difference) {
    tc_pair_run(pair, span);
    return tc_pair_mismatch(pair, span, difference);
}

static bool role_differs(Pair *pair, tricot_buffer_role role, Difference *difference) {
    tc_pair_read_role(pair, role);
    return tc_pair_mismatch(pair, no_span, difference);
}

/* This starts from the top of the step, since wrong scratch may reach the state only later. */
static bool narrow_by_pass(Pair *pair, uint32_t end, Difference *difference) {
    for (uint32_t i = 0; i < end; i++) {
        if (span_differs(pair, (Span){i, 1}, difference)) {
            return true;
        }
    }
    return false;
}

static Difference locate(Pair *pair, const Checkpoint *start) {
    Difference difference = {.step = pair->step};
    role_differs(pair, TRICOT_BUFFER_STATE, &difference);
    difference.kind = start ? DIFFERENCE_UNREPEATED : DIFFERENCE_UPLOAD;
    if (!start) {
        return difference;
    }
    tc_pair_begin_step(pair, start);
    if (role_differs(pair, TRICOT_BUFFER_STATE, &difference)) {
        return difference;
    }
    tc_pair_judge_substeps(pair, span_differs, &difference);
    Span span = difference.span;
    uint32_t end = span.count ? span.first + span.count : pair->dispatch_count - 1;
    if (!narrow_by_pass(pair, end, &difference)) {
        tc_pair_narrow(pair, span_differs, &difference);
    }
    return difference;
}

/* A step leaves its last dispatches, which compute the vertices, until they are asked for. */
static void check_vertices(Pair *pair, Difference *difference) {
    if (pair->dispatch_count == 0) {
        return;
    }
    tc_run_check(pair->reference, tricot_world_update_vertices(pair->reference->world));
    tc_run_check(pair->backend, tricot_world_update_vertices(pair->backend->world));
    tricot_progress progress = {0};
    tc_run_check(pair->reference,
                 tricot_world_get_progress(pair->reference->world, &progress, sizeof progress));
    for (Span span = {progress.dispatches_per_step, 1}; span.first < pair->dispatch_count;
         span.first++) {
        tc_pair_read_output(pair, span);
        if (tc_pair_mismatch(pair, span, difference)) {
            return;
        }
    }
}

Difference tc_exact_check(const Run *reference, const Run *backend, const Checkpoint *start) {
    Difference difference = {0};
    Pair pair;
    if (tc_pair_open(&pair, reference, backend, start ? start->step + 1 : 0)) {
        if (tc_run_hash(reference) == tc_run_hash(backend) && tc_run_is_finite(reference)) {
            check_vertices(&pair, &difference);
        } else {
            difference = locate(&pair, start);
        }
    }
    tc_pair_close(&pair);
    return difference;
}
