/* tricot view: writes a trace or a capture as a self-contained player. */
#include "cli/console.h"
#include "cli/scenes.h"
#include "cli/traces.h"
#include "support/files.h"
#include "support/output.h"
#include "validation/player/frames.h"
#include "validation/player/live.h"
#include "validation/player/player.h"

#include <inttypes.h>
#include <stdlib.h>

static bool is_capture(const char *path) {
    return tc_file_starts_with(path, TRICOT_CAPTURE_MAGIC);
}

static bool open_page(OutputFile *output, const char *path, Failure *failure) {
    if (failure->status == TRICOT_OK) {
        failure->status = tc_output_open(output, path, &failure->error);
    }
    return failure->status == TRICOT_OK;
}

static ExitCode close_page(OutputFile *output, Failure *failure) {
    clear_progress();
    if (failure->status == TRICOT_OK) {
        failure->status = tc_output_commit(output, &failure->error);
    }
    tc_output_discard(output);
    return report_status(failure->status, failure->error.message);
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

static ExitCode view_trace(const Arguments *arguments, const char *path, uint64_t every) {
    const char *against_path = option_text(arguments, "--against");
    if (!is_safe_to_open(arguments->operands[0]) || !is_safe_to_open(against_path)) {
        return EXIT_USAGE;
    }
    Recording recording;
    Recording against = {0};
    Replay replay;
    tricot_world_options options = world_options(arguments);
    options.backend = arguments->backend;
    Failure failure = {0};
    tc_recording_open(&recording, arguments->operands[0], &failure);
    if (against_path && tc_recording_open(&against, against_path, &failure)) {
        tc_check_same_particles(&recording, &against);
    }
    OutputFile output = {0};
    uint64_t frames = 0;
    if (tc_replay_open(&replay, &recording, &options) && open_page(&output, path, &failure)) {
        const tricot_trace_info *info = &recording.info;
        every = every ? every : tc_frames_default_every(info->frames, info->particles);
        const Player player = {&recording, against_path ? &against : NULL, &replay, every,
                               show_progress};
        frames = tc_player_write(&player, output.stream);
    }
    tc_replay_close(&replay);
    tc_recording_close(&recording);
    tc_recording_close(&against);
    const ExitCode code = close_page(&output, &failure);
    return code == EXIT_OK ? report(arguments, every, path, frames) : code;
}

static ExitCode view_capture(const Arguments *arguments, const char *path, uint64_t every) {
    if (option_text(arguments, "--against")) {
        print_error("--against compares traces: record the capture with `tricot run --trace`");
        return EXIT_USAGE;
    }
    tricot_scene *scene = NULL;
    ExitCode code = load_scene(arguments, arguments->operands[0], &scene);
    if (code != EXIT_OK) {
        return code;
    }
    tricot_capture_info info;
    tricot_capture_get_info(tricot_scene_capture(scene), &info, sizeof info);
    every = every ? every : tc_frames_default_every(info.steps + 1, info.most_particles);
    const tricot_world_options options = world_options(arguments);
    Failure failure = {0};
    Run replay;
    OutputFile output = {0};
    uint64_t frames = 0;
    if (tc_run_open(&replay, scene, &options, &failure) && open_page(&output, path, &failure)) {
        const LivePlayer player = {&replay, options.math, every, show_progress};
        frames = tc_live_write(&player, output.stream);
    }
    tricot_world_destroy(replay.world);
    tricot_scene_destroy(scene);
    code = close_page(&output, &failure);
    return code == EXIT_OK ? report(arguments, every, path, frames) : code;
}

static ExitCode run(const Arguments *arguments) {
    const char *path = option_text(arguments, "--output");
    uint64_t every = 0;
    if (!option_integer(arguments, "--every", 1, UINT32_MAX, &every)) {
        return EXIT_USAGE;
    }
    if (!path) {
        print_error("view needs -o OUT.html");
        return EXIT_USAGE;
    }
    const char *operand = arguments->operands[0];
    char *scene = tc_file_kind(operand) == FILE_KIND_ABSENT ? bundled_scene(operand) : NULL;
    if (scene) {
        free(scene);
        print_error(
            "%s is a scene: watch it with `tricot play`, or record it with `tricot run --trace`",
            operand);
        return EXIT_USAGE;
    }
    return (is_capture(operand) ? view_capture : view_trace)(arguments, path, every);
}

const Command command_view = {
    .name = "view",
    .summary = "Write a trace or a capture as a self-contained 3D player",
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
    .details =
        "TRACE may be a capture of a program's calls. A trace's replay starts each frame\n"
        "from the one before it. Either runs in strict math on the CPU unless told otherwise.",
    .run = run,
};
