/* What `verify` and `diff` say, as JSON and as text. */
#include "validation/replay/summary.h"

#include "support/json_values.h"
#include "support/printable.h"

#include <inttypes.h>

json_t *tc_summary_of_trace(const Recording *recording) {
    const tricot_trace_info *info = &recording->info;
    // clang-format off
    return json_pack("{so so so so so ss sI sI sI sI sb}",
        "path", json_text(info->path),
        "scene", json_text(info->scene_name),
        "backend", json_text(info->backend),
        "device", json_text(info->device),
        "driver", json_text(info->driver),
        "math", math_name(info->math),
        "precision", (json_int_t)info->precision,
        "solver_revision", (json_int_t)info->solver_revision,
        "format_version", (json_int_t)info->format_version,
        "frames", (json_int_t)info->frames,
        "has_state", (int)info->has_state);
    // clang-format on
}

static json_t *buildup_json(const Buildup *buildup) {
    return buildup->error > 0 ? json_pack("{so sf}", "error_m", json_finite(buildup->error),
                                          "tolerance", buildup->tolerance)
                              : json_null();
}

static json_t *verdict_json(const Verdict *verdict) {
    bool passed = tc_verdict_passed(verdict);
    const char *agreement = verdict->inexact ? "within-tolerance" : "identical";
    // clang-format off
    return json_pack("{ss sb sb sf so sI sI sI sI so so so}",
        "verdict", passed ? agreement : "diverged",
        "passed", passed,
        "identical", !verdict->inexact,
        "tolerance", verdict->tolerance,
        "max_error_m", json_finite(verdict->max_error),
        "frames", (json_int_t)verdict->frames,
        "failed_frames", (json_int_t)verdict->failed_frames,
        "pass_records", (json_int_t)verdict->pass_records,
        "pass_records_left_out", (json_int_t)tc_omissions_total(&verdict->omissions),
        "left_out", tc_omissions_json(&verdict->omissions),
        "first_difference", tc_difference_json(&verdict->first),
        "buildup", buildup_json(&verdict->buildup));
    // clang-format on
}

json_t *tc_summary_of_verify(const Verdict *verdict, const Replay *replay) {
    const tricot_device_info *device = &replay->run.device;
    // clang-format off
    return json_merged(verdict_json(verdict), json_pack("{ss so so ss sI so}",
        "backend", device->backend,
        "device", json_text(device->name),
        "driver", json_text(device->driver),
        "math", math_name(replay->options.math),
        "solver_revision", (json_int_t)tricot_solver_revision(),
        "trace", tc_summary_of_trace(replay->recording)));
    // clang-format on
}

json_t *tc_summary_of_mismatch(const Recording *recording) {
    // clang-format off
    return json_pack("{ss sb sn sI so}",
        "verdict", "revision-mismatch",
        "passed", false,
        "first_difference",
        "solver_revision", (json_int_t)tricot_solver_revision(),
        "trace", tc_summary_of_trace(recording));
    // clang-format on
}

json_t *tc_summary_of_diff(const Verdict *verdict, const Recording *expected,
                           const Recording *actual) {
    return json_merged(
        verdict_json(verdict),
        json_pack("{sI s[oo]}", "unmatched_frames",
                  (json_int_t)(expected->info.frames + actual->info.frames - 2 * verdict->frames),
                  "traces", tc_summary_of_trace(expected), tc_summary_of_trace(actual)));
}

void tc_summary_print_trace(FILE *file, const char *label, const Recording *recording) {
    const tricot_trace_info *info = &recording->info;
    tc_print(file, "%-8s %s: %s%s%s%s%s math, float%" PRIu32 ", solver revision %" PRIu32 "\n",
             label, info->path, info->backend, *info->backend ? ", " : "", info->device,
             *info->device ? ", " : "", math_name(info->math), info->precision,
             info->solver_revision);
}

void tc_summary_print(FILE *file, const Verdict *verdict, const json_t *summary) {
    fprintf(file, "compared %" PRIu64 " frame%s", verdict->frames, verdict->frames == 1 ? "" : "s");
    if (verdict->pass_records > 0) {
        fprintf(file, " and %" PRIu64 " pass records", verdict->pass_records);
    }
    fputc('\n', file);
    tc_omissions_print(file, &verdict->omissions);
    fputs("verdict  ", file);
    if (!verdict->inexact) {
        fputs("identical\n", file);
    } else if (tc_verdict_passed(verdict)) {
        fprintf(file, "within %g m; the largest error is %.3g m\n", verdict->tolerance,
                verdict->max_error);
    } else {
        const json_t *first = json_object_get(summary, "first_difference");
        fprintf(file, "DIVERGED, in %" PRIu64 " of the frames; the largest error is %.3g m\n",
                verdict->failed_frames, verdict->max_error);
        tc_print(file, "first    %s\n", text_in(first, "message"));
    }
    if (verdict->buildup.error > 0) {
        fprintf(file,
                "cause    that pass's errors add up to %.3g m by the end of the step, where its "
                "share of the tolerance is %.3g m\n",
                verdict->buildup.error, verdict->buildup.tolerance);
    }
}
