/* `tricot run`: simulates a scene, and can record, resume and save it. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/run/animation.h"
#include "cli/scenes.h"
#include "cli/stepper.h"
#include "cli/traces.h"
#include "support/error.h"
#include "validation/compare/difference.h"

#include <inttypes.h>
#include <string.h>
#include <tricot/inspect.h>
#include <tricot/trace.h>

typedef struct Simulation {
    const Arguments *arguments;
    const char *obj_path;
    const char *trace_path;
    uint64_t trace_from; /* the step after which the trace begins */
    tricot_world_options world_options;
    tricot_recorder_options recorder_options;
    tricot_scene *scene;
    tricot_recorder *recorder;
    RunAnimation animation;
    Stepper stepper;
    tricot_error error;
} Simulation;

static bool read_trace_options(Simulation *run) {
    static const char *const needing_a_trace[] = {"--trace-from", "--trace-passes", "--checkpoint"};
    const Arguments *arguments = run->arguments;
    for (size_t i = 0; i < sizeof needing_a_trace / sizeof *needing_a_trace; i++) {
        if (!run->trace_path && option_text(arguments, needing_a_trace[i])) {
            print_error("%s needs --trace", needing_a_trace[i]);
            return false;
        }
    }
    if (option_text(arguments, "--every") && !run->trace_path && !run->animation.path) {
        print_error("--every needs --trace or --gltf");
        return false;
    }
    if (option_text(arguments, "--trace-from") && option_text(arguments, "--resume")) {
        print_error("--trace-from begins a trace, and --resume continues one: give only one");
        return false;
    }
    tricot_recorder_options *options = &run->recorder_options;
    tricot_recorder_options_default(options, sizeof *options);
    options->resumed_from = option_text(arguments, "--resume");
    options->world_options = &run->world_options;
    return option_integer(arguments, "--every", 1, UINT32_MAX, &options->every) &&
           option_integer(arguments, "--trace-from", 0, UINT32_MAX, &run->trace_from) &&
           option_integer(arguments, "--trace-passes", 1, UINT32_MAX, &options->passes_step) &&
           option_number(arguments, "--checkpoint", 0, &options->checkpoint_seconds);
}

static tricot_status warn_of_revision(const char *path, tricot_error *error) {
    tricot_trace *trace = NULL;
    const tricot_status status = tricot_trace_open(path, &trace, error);
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_trace_info info;
    tricot_trace_get_info(trace, &info, sizeof info);
    if (info.solver_revision != tricot_solver_revision()) {
        tc_log_warning(print_warning, NULL,
                       "%s was begun by solver revision %" PRIu32 ", and this is revision %" PRIu32
                       ": it goes on with this one's physics, so the result differs from an "
                       "uninterrupted run of either",
                       path, info.solver_revision, tricot_solver_revision());
    }
    tricot_trace_close(trace);
    return TRICOT_OK;
}

static tricot_status resume(Simulation *run, const char *path) {
    tricot_progress progress;
    tricot_status status = tricot_trace_resume(path, run->scene, run->stepper.world, &run->error);
    if (status != TRICOT_OK) {
        return status;
    }
    status = tricot_world_get_progress(run->stepper.world, &progress, sizeof progress);
    if (status != TRICOT_OK) {
        return tc_error_relay(&run->error, run->stepper.world, status);
    }
    run->stepper.step = progress.steps;
    if (run->stepper.step > run->stepper.last_step) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "%s ends at step %" PRIu64 ", past the last step, %" PRIu64
                            "; give a later one with --steps",
                            path, run->stepper.step, run->stepper.last_step);
    }
    return warn_of_revision(path, &run->error);
}

static tricot_status check_traced_steps(Simulation *run) {
    const uint64_t passes = run->recorder_options.passes_step;
    if (run->trace_from > run->stepper.last_step) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "--trace-from %" PRIu64 " is past the last step, %" PRIu64,
                            run->trace_from, run->stepper.last_step);
    }
    if (passes != 0 && (passes <= run->stepper.step || passes > run->stepper.last_step)) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "--trace-passes %" PRIu64 " is not a step of this run, which goes on "
                            "from step %" PRIu64 " to step %" PRIu64,
                            passes, run->stepper.step, run->stepper.last_step);
    }
    return TRICOT_OK;
}

/* The trace begins once it is due and there is cloth, which a capture may not have at first. */
static tricot_status record(Simulation *run) {
    const Stepper *stepper = &run->stepper;
    if (run->recorder) {
        const tricot_status status = tricot_recorder_record(run->recorder, &run->error);
        return status == TRICOT_ERROR_ARGUMENT && tricot_scene_capture(run->scene)
                   ? tc_error_set(&run->error, status,
                                  "%s. That changed by step %" PRIu64 ": choose a stretch of the "
                                  "capture with --trace-from and --steps",
                                  run->error.message, stepper->step)
                   : status;
    }
    if (!run->trace_path || stepper->step < run->trace_from) {
        return TRICOT_OK;
    }
    if (tricot_world_cloth_count(stepper->world) > 0) {
        return tricot_recorder_open(run->trace_path, run->scene, stepper->world,
                                    &run->recorder_options, &run->recorder, &run->error);
    }
    return stepper->step < stepper->last_step ? TRICOT_OK
                                              : tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                                                             "these steps have no cloth to trace");
}

static tricot_status create_world(Simulation *run) {
    const char *backend = run->arguments->backend;
    const bool implicit = tricot_scene_method(run->scene) == TRICOT_METHOD_IMPLICIT;
    if (implicit && backend && strcmp(backend, REFERENCE_BACKEND) != 0) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "solver.method \"implicit\" runs on %s, not on %s", REFERENCE_BACKEND,
                            backend);
    }
    if (implicit && run->recorder_options.passes_step != 0) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "solver.method \"implicit\" has no passes for --trace-passes");
    }
    if (!implicit && (option_text(run->arguments, "--max-iterations") ||
                      option_text(run->arguments, "--max-memory"))) {
        return tc_error_set(&run->error, TRICOT_ERROR_ARGUMENT,
                            "--max-iterations and --max-memory need --set solver.method=implicit");
    }
    run->world_options.backend = implicit ? REFERENCE_BACKEND : run->world_options.backend;
    const tricot_status status = tricot_scene_create_world(run->scene, &run->world_options,
                                                           &run->stepper.world, &run->error);
    return status == TRICOT_OK && implicit
               ? open_reference(&run->stepper.totals.reference, run->stepper.world, &run->error)
               : status;
}

static tricot_status start(Simulation *run) {
    tricot_status status = create_world(run);
    if (status == TRICOT_OK) {
        status = start_capture_check(&run->stepper.totals.capture, run->scene, run->stepper.world,
                                     run->world_options.math, &run->error);
    }
    if (status == TRICOT_OK && run->recorder_options.resumed_from) {
        status = resume(run, run->recorder_options.resumed_from);
    }
    /* A driver may install handlers of its own while the world is created, so this comes after. */
    catch_interrupts();
    status = status == TRICOT_OK ? check_traced_steps(run) : status;
    return status == TRICOT_OK ? record(run) : status;
}

static tricot_status simulate(Simulation *run) {
    Stepper *stepper = &run->stepper;
    tricot_status status = start_stepping(stepper, &run->error);
    run->animation.every = run->recorder_options.every;
    status = status == TRICOT_OK ? start_animation(&run->animation, stepper, &run->error) : status;
    while (status == TRICOT_OK && keeps_stepping(stepper)) {
        status = take_step(stepper, &run->error);
        status = status == TRICOT_OK ? record(run) : status;
        if (status == TRICOT_OK) {
            status = add_frame_if_due(&run->animation, stepper, &run->error);
        }
        show_progress(tricot_scene_name(run->scene), stepper->step, stepper->last_step);
    }
    clear_progress();
    return status == TRICOT_ERROR_INTERRUPTED ? TRICOT_OK : status;
}

static void report_non_finite(const Simulation *run) {
    const Stepper *stepper = &run->stepper;
    print_error("the state is not finite after step %" PRIu64 ": %" PRIu64
                " particles, the first being particle %" PRIu32 " of cloths[%" PRId64 "]%s%s",
                stepper->step, stepper->finite.bad_particles, stepper->finite.particle,
                tc_place_of_cloth(stepper->world, stepper->finite.cloth),
                run->obj_path ? "; no OBJ was written" : "",
                run->animation.path ? "; no glTF was written" : "");
}

static ExitCode report_intersections(const Stepper *stepper) {
    const tricot_intersection_check *check = &stepper->crossing;
    if (check->intersections == 0) {
        return EXIT_OK;
    }
    print_error("triangles intersect after step %" PRIu64 ": triangle %" PRIu32
                " of cloths[%" PRId64 "] and triangle %" PRIu32 " of cloths[%" PRId64 "]",
                stepper->totals.intersection_step, check->triangles[0],
                tc_place_of_cloth(stepper->world, check->cloths[0]), check->triangles[1],
                tc_place_of_cloth(stepper->world, check->cloths[1]));
    return EXIT_FAILED;
}

/* One that fails does not stop the other. */
static ExitCode write_files(Simulation *run) {
    ExitCode code = EXIT_OK;
    if (run->obj_path) {
        const tricot_status status =
            tricot_obj_write(run->stepper.world, run->scene, run->obj_path, &run->error);
        code = report_status(status, run->error.message);
    }
    if (run->animation.path) {
        const tricot_status status =
            tricot_gltf_write(run->animation.frames, run->animation.path, &run->error);
        code = status == TRICOT_OK ? code : report_status(status, run->error.message);
    }
    return code;
}

/* The summary is printed even if a file cannot be written, so that the run is not lost. */
static ExitCode finish(Simulation *run) {
    ExitCode code = report_intersections(&run->stepper);
    if (report_capture_check(&run->stepper.totals.capture) != EXIT_OK) {
        code = EXIT_FAILED;
    }
    if (run->stepper.finite.bad_particles > 0) {
        report_non_finite(run);
        code = EXIT_FAILED;
    } else if (run->stepper.step < run->stepper.last_step) {
        print_error("interrupted after step %" PRIu64 "%s", run->stepper.step,
                    run->trace_path ? "; --resume continues from the trace" : "");
        return EXIT_FAILED;
    } else {
        const ExitCode written = write_files(run);
        code = written == EXIT_OK ? code : written;
        if (is_standard_output(run->obj_path) || is_standard_output(run->animation.path)) {
            return code;
        }
    }
    const ExitCode printed =
        print_run_summary(run->arguments, run->scene, run->stepper.world, &run->stepper.totals);
    return code != EXIT_OK ? code : printed;
}

static ExitCode run_scene(const Arguments *arguments) {
    Simulation run = {.arguments = arguments,
                      .obj_path = option_text(arguments, "--obj"),
                      .trace_path = option_text(arguments, "--trace"),
                      .world_options = world_options(arguments),
                      .animation = {.path = option_text(arguments, "--gltf")}};
    if (!read_trace_options(&run) ||
        !read_reference_options(arguments, &run.stepper.totals.reference) ||
        !is_safe_to_open(run.recorder_options.resumed_from) ||
        !option_integer(arguments, "--check-every", 1, UINT32_MAX, &run.stepper.check_every)) {
        return EXIT_USAGE;
    }
    ExitCode code = load_scene(arguments, arguments->operands[0], &run.scene);
    if (code != EXIT_OK) {
        return code;
    }
    run.stepper.scene = run.scene;
    run.stepper.wants_forces = arguments->json;
    run.stepper.last_step = steps_to_take(arguments, run.scene);
    tricot_status status = start(&run);
    if (status == TRICOT_OK) {
        status = simulate(&run);
    }
    const tricot_status closed =
        tricot_recorder_close(run.recorder, status == TRICOT_OK ? &run.error : NULL);
    status = status == TRICOT_OK ? closed : status;
    status = status == TRICOT_OK ? finish_stepping(&run.stepper, &run.error) : status;
    code = status == TRICOT_OK ? finish(&run) : report_status(status, run.error.message);
    tc_snapshot_free(&run.stepper.totals.before_last);
    tricot_gltf_destroy(run.animation.frames);
    tricot_implicit_destroy(run.stepper.totals.reference.solver);
    tricot_world_destroy(run.stepper.world);
    tricot_scene_destroy(run.scene);
    return code;
}

static const Option run_options[] = {
    {"--obj", "OUT.obj", "write the last state as a mesh", NULL},
    {"--gltf", "OUT.glb", "write the animation, with its colliders", NULL},
    {"--trace", "OUT.vtkhdf", "record the run", NULL},
    {"--every", "N", "record or animate every Nth step; by default each one", NULL},
    {"--trace-from", "STEP", "begin the trace with the state after this step", NULL},
    {"--trace-passes", "STEP", "also record every pass of this step, counted from 1", NULL},
    {"--checkpoint", "SECONDS", "time between checkpoints of the trace", NULL},
    {"--resume", "TRACE", "continue from a trace's last state to the last step", NULL},
    {"--check-every", "N", "check every Nth state for intersections, and fail on any", NULL},
    REFERENCE_OPTIONS,
    {0}};

const Command command_run = {
    .name = "run",
    .summary = "Simulate a scene",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_BACKEND | TAKES_STEPS | TAKES_SET | TAKES_TUNING | TAKES_JSON,
    .options = run_options,
    .details =
        "SCENE is a JSON scene, a mesh file to drop on the ground, a capture of a program's\n"
        "calls, or the name of a bundled or benchmark scene.\n"
        "For example: tricot run flag --set solver.substeps=20 --obj flag.obj",
    .run = run_scene};
