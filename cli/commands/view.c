/* tricot view: writes a trace as a self-contained player. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "cli/traces.h"
#include "support/output.h"
#include "validation/player/player.h"

#include <inttypes.h>

static bool is_trace(const char *path) {
    tricot_trace *trace = NULL;
    tricot_status status = tricot_trace_open(path, &trace, NULL);
    tricot_trace_close(trace);
    return status == TRICOT_OK;
}

/* Gives how many frames the page has. */
static uint64_t write_page(const Player *player, const char *path) {
    Failure *failure = player->recording->failure;
    OutputFile output = {0};
    uint64_t frames = 0;
    failure->status = tc_output_open(&output, path, &failure->error);
    if (failure->status == TRICOT_OK && output.temporary && is_trace(path)) {
        failure->status = tc_error_set(&failure->error, TRICOT_ERROR_ARGUMENT,
                                       "%s is a trace, which the page would replace", path);
    }
    if (failure->status == TRICOT_OK) {
        frames = tc_player_write(player, output.stream);
        clear_progress();
    }
    if (failure->status == TRICOT_OK) {
        failure->status = tc_output_commit(&output, &failure->error);
    }
    tc_output_discard(&output);
    return frames;
}

static ExitCode report(const Arguments *arguments, uint64_t every, const char *path,
                       uint64_t frames) {
    if (every > 1 && !option_text(arguments, "--every")) {
        char message[128];
        snprintf(message, sizeof message,
                 "to stay small the page shows one frame in %" PRIu64 "; --every 1 shows all",
                 every);
        print_warning(NULL, message);
    }
    if (arguments->json) {
        return print_json(
            json_pack("{so sI}", "output", json_text(path), "frames", (json_int_t)frames));
    }
    return EXIT_OK;
}

static ExitCode run(const Arguments *arguments) {
    const char *path = option_text(arguments, "--output");
    const char *against_path = option_text(arguments, "--against");
    Recording recording;
    Recording against = {0};
    Replay replay;
    Player player = {&recording, against_path ? &against : NULL, &replay, 0, show_progress};
    if (!option_integer(arguments, "--every", 1, UINT32_MAX, &player.every) ||
        !is_safe_to_open(arguments->operands[0]) || !is_safe_to_open(against_path)) {
        return EXIT_USAGE;
    }
    if (!path) {
        print_error("view needs -o OUT.html");
        return EXIT_USAGE;
    }
    tricot_world_options options = world_options(arguments);
    options.backend = arguments->backend;
    Failure failure = {0};
    tc_recording_open(&recording, arguments->operands[0], &failure);
    if (against_path && tc_recording_open(&against, against_path, &failure)) {
        tc_check_same_particles(&recording, &against);
    }
    uint64_t frames = 0;
    if (tc_replay_open(&replay, &recording, &options)) {
        player.every = player.every ? player.every : tc_player_default_every(&recording);
        frames = write_page(&player, path);
    }
    tc_replay_close(&replay);
    tc_recording_close(&recording);
    tc_recording_close(&against);
    if (failure.status != TRICOT_OK) {
        return report_status(failure.status, failure.error.message);
    }
    return report(arguments, player.every, path, frames);
}

const Command command_view = {
    .name = "view",
    .summary = "Write a trace as a self-contained 3D player",
    .operands = "TRACE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_BACKEND | TAKES_TUNING | TAKES_JSON,
    .options =
        (const Option[]){
            {"--output", "OUT.html", "the page to write", "-o"},
            {"--against", "TRACE", "measure error from this trace, not from a replay", NULL},
            {"--every", "N", "show every Nth frame; by default as many as fit in 64 MB", NULL},
            {0}},
    .details = "The replay starts each frame from the one before it, in strict math on the CPU\n"
               "unless told otherwise.",
    .run = run,
};
