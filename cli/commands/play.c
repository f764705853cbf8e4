/* `tricot play`: simulates a scene live, in a window. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/play/frames.h"
#include "cli/play/module.h"
#include "cli/scenes.h"
#include "support/printable.h"

#include <inttypes.h>
#include <stdlib.h>

/* Reads two numbers with `between` between them, if the option was given. */
static bool option_pair(const Arguments *arguments, const char *name, char between,
                        const double limits[2][2], double values[2]) {
    const char *text = option_text(arguments, name);
    const char *at = text;
    for (int i = 0; text && i < 2; i++) {
        char *end = NULL;
        values[i] = strtod(at, &end);
        if (end == at || *end != (i == 0 ? between : '\0') ||
            !(values[i] >= limits[i][0] && values[i] <= limits[i][1])) {
            print_error("%s is \"%s\"; it must be a number from %g to %g, then \"%c\", then one "
                        "from %g to %g",
                        name, text, limits[0][0], limits[0][1], between, limits[1][0],
                        limits[1][1]);
            return false;
        }
        at = end + 1;
    }
    return true;
}

/* Says once where each control is, so that a script can work the window. */
static void log_control(const char *label, Pixel middle) {
    static json_t *places;
    places = places ? places : json_object();
    json_t *place = json_sprintf("%.0f %.0f", middle.x, middle.y);
    if (place && !json_equal(place, json_object_get(places, label))) {
        tc_print(stderr, "tricot: control at %s: %s\n", json_string_value(place), label);
    }
    json_object_set_new_nocheck(places, label, place);
}

static bool read_options(const Arguments *arguments, Play *play, WindowOptions *window,
                         uint32_t *measure) {
    double size[2] = {1280, 800};
    double view[2] = {30, 15};
    if (!option_pair(arguments, "--size", 'x', (const double[2][2]){{320, 8192}, {240, 8192}},
                     size) ||
        !option_pair(arguments, "--view", ',', (const double[2][2]){{-360, 360}, {-89, 89}},
                     view) ||
        !option_choice(arguments, "--colour", measure_names, measure)) {
        return false;
    }
    *window = (WindowOptions){(int)size[0], (int)size[1], is_verbose() ? log_control : NULL};
    *play = (Play){.camera = {.yaw = view[0] * DEGREE, .pitch = view[1] * DEGREE},
                   .paused = option_text(arguments, "--paused") != NULL,
                   .hides_panel = option_text(arguments, "--no-panel") != NULL};
    return true;
}

static ExitCode check_scene(const Arguments *arguments, const tricot_scene *scene) {
    if (tricot_scene_capture(scene)) {
        print_error("%s is a capture, whose own calls drive the cloth: watch it with `tricot run "
                    "--trace` and `tricot view`",
                    arguments->operands[0]);
        return EXIT_USAGE;
    }
    if (tricot_scene_method(scene) == TRICOT_METHOD_IMPLICIT) {
        print_error("solver.method \"implicit\" is too slow to play: add --set "
                    "solver.method=realtime");
        return EXIT_USAGE;
    }
    return EXIT_OK;
}

static tricot_status start(const Arguments *arguments, const tricot_scene *scene, Play *play,
                           Measure measure, tricot_error *error) {
    const tricot_world_options options = world_options(arguments);
    const Stepper run = {.scene = scene,
                         .last_step = arguments->has_steps ? arguments->steps : UINT64_MAX,
                         .wants_forces = arguments->json};
    tricot_status status = open_play(play, run, &options, error);
    if (status == TRICOT_OK) {
        status =
            choose_backend(&play->session, SIDE_RIVAL, option_text(arguments, "--against"), error);
    }
    if (status == TRICOT_OK) {
        choose_measure(&play->colouring, &play->session, measure);
    }
    /* A driver may install handlers of its own while a world is created, so this comes after. */
    catch_interrupts();
    return status;
}

static ExitCode report_lockstep(const Session *session) {
    if (session->broke_promise) {
        print_error("%s", session->parting.message);
    } else if (session->parting.message[0]) {
        print_warning(NULL, session->parting.message);
    } else if (session->sides == 2) {
        fprintf(stderr, "tricot: %s had the same bits for the last %" PRIu64 " steps\n",
                session->devices[SIDE_RIVAL].backend,
                session->runs[SIDE_SHOWN].step - session->joined_step);
    }
    return session->broke_promise ? EXIT_FAILED : EXIT_OK;
}

static bool write_png(FILE *stream, const void *window) {
    return ((const WindowModule *)window)->write_png(stream);
}

/* The summary is printed even if a file cannot be written. */
static ExitCode finish(const Arguments *arguments, Play *play, const WindowModule *window) {
    Stepper *run = &play->session.runs[SIDE_SHOWN];
    const char *obj = option_text(arguments, "--obj");
    const char *screenshot = option_text(arguments, "--screenshot");
    ExitCode code = report_lockstep(&play->session);
    ExitCode written = write_output(screenshot, write_png, window);
    code = written == EXIT_OK ? code : written;
    if (!is_finite(play)) {
        print_error("the state is not finite after step %" PRIu64 "%s", run->step,
                    obj ? "; no OBJ was written" : "");
        code = EXIT_FAILED;
    } else if (obj) {
        tricot_error error = {{0}};
        written =
            report_status(tricot_obj_write(run->world, run->scene, obj, &error), error.message);
        code = written == EXIT_OK ? code : written;
    }
    if (is_standard_output(obj) || is_standard_output(screenshot)) {
        return code;
    }
    /* Measuring forces afterwards takes the last step again, as the scene alone would have it. */
    if (play->session.edited || run->step != run->last_step) {
        tc_snapshot_free(&run->totals.before_last);
        run->totals.has_forces = has_forces(&play->session);
    }
    Arguments as_ended = *arguments;
    as_ended.backend = play->session.devices[SIDE_SHOWN].backend;
    written = print_run_summary(&as_ended, run->scene, run->world, &run->totals);
    return code == EXIT_OK ? written : code;
}

static ExitCode play_scene(const Arguments *arguments) {
    Play play;
    WindowOptions window_options;
    uint32_t measure = MEASURE_NONE;
    tricot_scene *scene = NULL;
    if (!read_options(arguments, &play, &window_options, &measure)) {
        return EXIT_USAGE;
    }
    ExitCode code = load_scene(arguments, arguments->operands[0], &scene);
    code = code == EXIT_OK ? check_scene(arguments, scene) : code;
    tricot_error error = {{0}};
    if (code == EXIT_OK) {
        code = report_status(start(arguments, scene, &play, measure, &error), error.message);
    }
    const WindowModule *window = code == EXIT_OK ? open_window(&window_options) : NULL;
    if (window) {
        code = report_status(run_frames(&play, window, &error), error.message);
        window->close();
        code = code == EXIT_OK ? finish(arguments, &play, window) : code;
    } else if (code == EXIT_OK) {
        code = EXIT_UNAVAILABLE;
    }
    close_play(&play);
    tricot_scene_destroy(scene);
    return code;
}

static const Option play_options[] = {
    {"--against", "BACKEND", "run a second backend in lockstep, and show where they part", NULL},
    {"--paused", NULL, "start paused", NULL},
    {"--colour", "MEASURE", "colour by cloth, strain, speed, stress or difference", NULL},
    {"--view", "YAW,PITCH", "the camera's direction in degrees; by default 30,15", NULL},
    {"--size", "WIDTHxHEIGHT", "of the window; by default 1280x800", NULL},
    {"--no-panel", NULL, "start with the panel hidden", NULL},
    {"--screenshot", "OUT.png", "write the window's last picture", NULL},
    {"--obj", "OUT.obj", "write the last state as a mesh", NULL},
    {0}};

const Command command_play = {
    .name = "play",
    .summary = "Simulate a scene live, in a window where you can pull at it",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_BACKEND | TAKES_STEPS | TAKES_SET | TAKES_TUNING | TAKES_JSON,
    .options = play_options,
    .details = "It plays until the window is closed, or for --steps, and then prints what `run`\n"
               "would. The window lists its keys. For example: tricot play banner --against opencl",
    .run = play_scene};
