/* tricot verify: replays a trace and says where it first departs from this solver. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "cli/traces.h"
#include "validation/replay/check.h"
#include "validation/replay/summary.h"

#include <inttypes.h>

static ExitCode report_revision_mismatch(const Arguments *arguments, const Recording *recording) {
    print_error("%s: revision mismatch: the trace is from solver revision %" PRIu32
                ", and this is revision %" PRIu32 ". Their results differ by design, so nothing "
                "was replayed. Record it again, or verify it with the Tricot that made it.",
                recording->info.path, recording->info.solver_revision, tricot_solver_revision());
    if (arguments->json) {
        print_json(tc_summary_of_mismatch(recording));
    }
    return EXIT_USAGE;
}

static ExitCode report(const Arguments *arguments, const Replay *replay, const Verdict *verdict) {
    const tricot_trace_info *info = &replay->recording->info;
    const tricot_device_info *device = &replay->run.device;
    json_t *summary = tc_summary_of_verify(verdict, replay);
    ExitCode code = tc_verdict_passed(verdict) ? EXIT_OK : EXIT_FAILED;
    if (arguments->json || !summary) {
        ExitCode printed = print_json(summary);
        return printed == EXIT_OK ? code : printed;
    }
    tc_summary_print_trace(stdout, "trace", replay->recording);
    printf("replay   %s, %s\n", device->backend, device->name);
    tc_summary_print(stdout, verdict, summary);
    bool promised = info->math == TRICOT_MATH_STRICT && replay->options.math == info->math &&
                    info->precision == device->precision && info->has_state;
    if (code == EXIT_FAILED && verdict->tolerance == 0 && !promised) {
        puts("note     the same bits are promised only in strict math, at one precision and from "
             "exact states: try --tolerance");
    }
    json_decref(summary);
    return code;
}

static ExitCode replay_and_report(const Arguments *arguments, Recording *recording,
                                  Verdict *verdict) {
    tricot_world_options options = world_options(arguments);
    options.backend = arguments->backend;
    if (!option_text(arguments, "--math")) {
        options.math = recording->info.math;
    }
    Replay replay;
    const bool opened = tc_replay_open(&replay, recording, &options);
    Failure *failure = recording->failure;
    if (opened && tricot_scene_method(replay.scene) == TRICOT_METHOD_IMPLICIT) {
        failure->status = tc_error_set(
            &failure->error, TRICOT_ERROR_ARGUMENT,
            "this trace is the implicit reference's, and verify replays only the real-time solver");
    } else if (opened) {
        tc_verify(&replay, recording, verdict, show_progress);
        clear_progress();
    }
    ExitCode code = failure->status == TRICOT_OK
                        ? report(arguments, &replay, verdict)
                        : report_status(failure->status, failure->error.message);
    tc_replay_close(&replay);
    return code;
}

static ExitCode run(const Arguments *arguments) {
    Verdict verdict = {0};
    if (!option_number(arguments, "--tolerance", 0, &verdict.tolerance) ||
        !is_safe_to_open(arguments->operands[0])) {
        return EXIT_USAGE;
    }
    Failure failure = {0};
    Recording recording;
    ExitCode code = EXIT_OK;
    if (!tc_recording_open(&recording, arguments->operands[0], &failure)) {
        code = report_status(failure.status, failure.error.message);
    } else if (!tc_recording_is_current(&recording)) {
        code = report_revision_mismatch(arguments, &recording);
    } else {
        code = replay_and_report(arguments, &recording, &verdict);
    }
    tc_recording_close(&recording);
    return code;
}

const Command command_verify = {
    .name = "verify",
    .summary = "Replay each recorded state from the one before it, and compare",
    .operands = "TRACE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .options =
        (const Option[]){{"--tolerance", "M", "allow errors of M metres; by default none", NULL},
                         {0}},
    .details = "The replay takes the trace's math mode and precision unless told otherwise.\n"
               "A trace from another solver revision is not replayed, and exits with 2.",
    .run = run,
};
