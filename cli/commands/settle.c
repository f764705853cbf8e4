/* `tricot settle`: finds a scene's static equilibrium with the implicit reference. */
#include "cli/console.h"
#include "cli/outputs.h"
#include "cli/platform.h"
#include "cli/reference.h"
#include "cli/run/forces.h"
#include "cli/scenes.h"
#include "validation/compare/difference.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/trace.h>

typedef struct Settling {
    const Arguments *arguments;
    tricot_scene *scene;
    tricot_world_options world_options;
    tricot_world *world;
    Reference reference;
    double seconds;
    tricot_strain_check strain;
    tricot_intersection_check crossings;
    RunForces forces;
    tricot_error error;
} Settling;

static tricot_status solve(Settling *job) {
    tricot_status status =
        tricot_scene_create_world(job->scene, &job->world_options, &job->world, &job->error);
    status =
        status == TRICOT_OK ? open_reference(&job->reference, job->world, &job->error) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    snprintf(job->reference.label, sizeof job->reference.label, "%s",
             tricot_scene_name(job->scene));
    catch_interrupts();
    const double began = monotonic_seconds();
    status = call_reference(&job->reference, tricot_implicit_settle, &job->error);
    job->seconds = monotonic_seconds() - began;
    clear_progress();
    return status;
}

static tricot_status measure(Settling *job) {
    tricot_status status = tricot_world_check_strain(job->world, &job->strain, sizeof job->strain);
    if (status == TRICOT_OK) {
        status =
            tricot_world_check_intersections(job->world, &job->crossings, sizeof job->crossings);
    }
    return status == TRICOT_OK
               ? read_reference_forces(job->world, job->reference.solver, &job->forces, &job->error)
               : tc_error_relay(&job->error, job->world, status);
}

static tricot_status write_trace(Settling *job, const char *path) {
    tricot_recorder_options options;
    tricot_recorder_options_default(&options, sizeof options);
    options.world_options = &job->world_options;
    tricot_recorder *recorder = NULL;
    const tricot_status status =
        tricot_recorder_open(path, job->scene, job->world, &options, &recorder, &job->error);
    return status == TRICOT_OK ? tricot_recorder_close(recorder, &job->error) : status;
}

/* One that fails does not stop the other. */
static ExitCode write_files(Settling *job) {
    const char *obj = option_text(job->arguments, "--obj");
    const char *trace = option_text(job->arguments, "--trace");
    tricot_status status =
        obj ? tricot_obj_write(job->world, job->scene, obj, &job->error) : TRICOT_OK;
    const ExitCode code = report_status(status, job->error.message);
    status = trace ? write_trace(job, trace) : TRICOT_OK;
    return status == TRICOT_OK ? code : report_status(status, job->error.message);
}

static json_t *worst_json(const Settling *job) {
    const tricot_implicit_report *report = &job->reference.report;
    return json_pack("{sI sI so}", "cloth",
                     (json_int_t)tc_place_of_cloth(job->world, report->worst_cloth), "particle",
                     (json_int_t)report->worst_particle, "position",
                     force_json(report->worst_position));
}

static json_t *result_json(const Settling *job) {
    const tricot_implicit_report *report = &job->reference.report;
    const bool converged = report->converged;
    // clang-format off
    json_t *result = json_pack("{so sb so so so sI sI sI sI sI sf}",
        "scene", json_text(tricot_scene_name(job->scene)),
        "converged", converged,
        "residual", json_finite(report->residual),
        "violation", json_finite(report->violation),
        "worst", worst_json(job),
        "iterations", (json_int_t)report->iterations,
        "factorisations", (json_int_t)report->factorisations,
        "unknowns", (json_int_t)report->unknowns,
        "factor_bytes", (json_int_t)report->factor_bytes,
        "contacts", (json_int_t)report->contacts,
        "seconds", job->seconds);
    json_t *outcome = !converged
        ? json_pack("{so}", "error", json_text(job->error.message))
        : json_pack("{so so sI so so}",
            "strain_mean", json_finite(job->strain.mean),
            "strain_max", json_finite(job->strain.max),
            "intersections", (json_int_t)job->crossings.intersections,
            "cloths", pin_forces_json(job->scene, job->world, &job->forces),
            "colliders", collider_forces_json(job->scene, job->world, &job->forces));
    // clang-format on
    if (json_object_update_new(result, outcome) != 0) {
        json_decref(result);
        return NULL;
    }
    return result;
}

static void print_result(const Settling *job) {
    const tricot_implicit_report *report = &job->reference.report;
    tc_print(stdout, "scene        %s: %" PRIu64 " unknowns, and %" PRIu64 " pairs in contact\n",
             tricot_scene_name(job->scene), report->unknowns, report->contacts);
    printf("equilibrium  stable, with a residual of %.2g of the load", report->residual);
    if (report->violation > 0) {
        printf(" and %.2g of strain in what is rigid", report->violation);
    }
    printf("\nsolver       %" PRIu64 " iterations and %" PRIu64
           " factorisations of %.3g MB, in %.3g s\n",
           report->iterations, report->factorisations, (double)report->factor_bytes / 1e6,
           job->seconds);
    printf("strain       mean %.3f%%, max %.3f%%\n", 100 * job->strain.mean, 100 * job->strain.max);
    printf("crossings    %" PRIu64 " pairs of triangles intersect\n", job->crossings.intersections);
    print_forces(job->world, &job->forces);
}

static ExitCode conclude(Settling *job, tricot_status status) {
    const char *obj = option_text(job->arguments, "--obj");
    status = status == TRICOT_OK ? measure(job) : status;
    const ExitCode code =
        status == TRICOT_OK ? write_files(job) : report_status(status, job->error.message);
    if (job->arguments->json && (status == TRICOT_OK || status == TRICOT_ERROR_UNSOLVED)) {
        const ExitCode printed = print_json(result_json(job));
        return code != EXIT_OK ? code : printed;
    }
    if (status == TRICOT_OK && !is_standard_output(obj)) {
        print_result(job);
    }
    return code;
}

/* Its trace then says which solver made it. */
static ExitCode load_as_implicit(const Arguments *arguments, tricot_scene **scene) {
    Arguments own = *arguments;
    const char **overrides = calloc(own.override_count + 1, sizeof *overrides);
    if (!overrides) {
        return report_out_of_memory();
    }
    for (size_t i = 0; i < own.override_count; i++) {
        overrides[i] = own.overrides[i];
    }
    overrides[own.override_count++] = "solver.method=implicit";
    own.overrides = overrides;
    const ExitCode code = load_scene(&own, own.operands[0], scene);
    free((void *)overrides);
    return code;
}

static ExitCode settle(const Arguments *arguments) {
    Settling job = {.arguments = arguments, .world_options = world_options(arguments)};
    job.world_options.backend = REFERENCE_BACKEND;
    ExitCode code = read_reference_options(arguments, &job.reference)
                        ? check_writable(option_text(arguments, "--trace"))
                        : EXIT_USAGE;
    code = code == EXIT_OK ? load_as_implicit(arguments, &job.scene) : code;
    code = code == EXIT_OK ? conclude(&job, solve(&job)) : code;
    free(job.forces.colliders);
    free(job.forces.pins);
    tricot_implicit_destroy(job.reference.solver);
    tricot_world_destroy(job.world);
    tricot_scene_destroy(job.scene);
    return code;
}

const Command command_settle = {
    .name = "settle",
    .summary = "Find a scene's static equilibrium, with the implicit reference",
    .operands = "SCENE",
    .min_operands = 1,
    .max_operands = 1,
    .common = TAKES_SET | TAKES_JSON,
    .options = (const Option[]){{"--obj", "OUT.obj", "write the settled cloth as a mesh", NULL},
                                {"--trace", "OUT.vtkhdf",
                                 "write its state, for `view` and `run --resume`", NULL},
                                REFERENCE_OPTIONS,
                                {0}},
    .details = "Pins and colliders stay where they are at time 0. It exits with 1 if it does not "
               "converge.\n"
               "For example: tricot settle garment --trace draped.vtkhdf\n"
               "             tricot run garment --resume draped.vtkhdf",
    .run = settle};
