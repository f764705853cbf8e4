/* tricot diff: compares two traces at the steps that they share. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "cli/traces.h"
#include "validation/replay/check.h"
#include "validation/replay/summary.h"

#include <inttypes.h>

static ExitCode report(const Arguments *arguments, const Recording *a, const Recording *b,
                       const Verdict *verdict) {
    json_t *summary = tc_summary_of_diff(verdict, a, b);
    ExitCode code = tc_verdict_passed(verdict) ? EXIT_OK : EXIT_FAILED;
    if (arguments->json || !summary) {
        ExitCode printed = print_json(summary);
        return printed == EXIT_OK ? code : printed;
    }
    tc_summary_print_trace(stdout, "expected", a);
    tc_summary_print_trace(stdout, "actual", b);
    tc_summary_print(stdout, verdict, summary);
    uint64_t unmatched = (uint64_t)json_integer_value(json_object_get(summary, "unmatched_frames"));
    if (unmatched > 0) {
        printf("note     frames at steps that the other trace lacks: %" PRIu64 "\n", unmatched);
    }
    if (a->info.solver_revision != b->info.solver_revision) {
        puts("note     revision mismatch: these two solvers' results differ by design");
    }
    json_decref(summary);
    return code;
}

static ExitCode run(const Arguments *arguments) {
    Verdict verdict = {0};
    if (!option_number(arguments, "--tolerance", 0, &verdict.tolerance) ||
        !is_safe_to_open(arguments->operands[0]) || !is_safe_to_open(arguments->operands[1])) {
        return EXIT_USAGE;
    }
    tricot_world_options options = world_options(arguments);
    options.backend = "cpu-scalar";
    options.log = NULL;
    Failure failure = {0};
    Recording a;
    Recording b;
    Replay names;
    tc_recording_open(&a, arguments->operands[0], &failure);
    tc_recording_open(&b, arguments->operands[1], &failure);
    /* A later revision's scene may have keys that this one does not know. */
    const bool from_b =
        failure.status == TRICOT_OK && !tc_recording_is_current(&a) && tc_recording_is_current(&b);
    if (tc_replay_open(&names, from_b ? &b : &a, &options)) {
        tc_diff(&names.run, &a, &b, &verdict, show_progress);
        clear_progress();
    }
    ExitCode code = failure.status == TRICOT_OK
                        ? report(arguments, &a, &b, &verdict)
                        : report_status(failure.status, failure.error.message);
    tc_replay_close(&names);
    tc_recording_close(&a);
    tc_recording_close(&b);
    return code;
}

const Command command_diff = {
    .name = "diff",
    .summary = "Compare two traces",
    .operands = "A B",
    .min_operands = 2,
    .max_operands = 2,
    .common = TAKES_JSON,
    .options =
        (const Option[]){
            {"--tolerance", "M", "allow differences of M metres; by default none", NULL}, {0}},
    .details = "It compares the steps and the passes that both traces have. A is the expected one.",
    .run = run,
};
