/* Does one run of a sweep: picks this rank's device and threads, steps, and measures. */
#include "cli/sweep/job.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "cli/scenes.h"
#include "cli/stepper.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

typedef struct Job {
    const Worker *worker;
    const char *name;
    const char *scene_text;
    const char *backend; /* as the plan gives it */
    int solver_revision;
    tricot_device_info device;
    Arguments arguments; /* those with which `tricot run` would do the same */
    tricot_scene *scene;
    Stepper stepper;
    tricot_error error;
} Job;

static tricot_status describe_numbered(Job *job, uint32_t number, tricot_device_info *info) {
    char name[64];
    snprintf(name, sizeof name, "%.32s:%u", job->backend, (unsigned)number);
    return tricot_device_describe(name, info, sizeof *info, &job->error);
}

/* Local ranks take a backend's devices in turn. They pass over the software ones if there is
 * hardware, which every backend lists first. */
static tricot_status choose_device(Job *job) {
    const uint32_t local_rank = (uint32_t)job->worker->ranks->local_rank;
    tricot_status status =
        tricot_device_describe(job->backend, &job->device, sizeof job->device, &job->error);
    if (status != TRICOT_OK || strchr(job->backend, ':')) {
        return status;
    }
    uint32_t count = 0;
    status = tricot_device_count(job->backend, &count, &job->error);
    uint32_t alike = 1;
    for (tricot_device_info next; alike < count && status == TRICOT_OK; alike++) {
        status = describe_numbered(job, alike, &next);
        if (status == TRICOT_OK && next.software != job->device.software) {
            break;
        }
    }
    return status == TRICOT_OK && alike > 1
               ? describe_numbered(job, local_rank % alike, &job->device)
               : status;
}

static uint32_t choose_threads(const Worker *worker) {
    const uint32_t given = worker->arguments->threads;
    const int sharers = worker->ranks->local_count;
    return given || sharers == 1 || getenv("OMP_NUM_THREADS") ? given
                                                              : share_of_cores((uint32_t)sharers);
}

static tricot_status start(Job *job) {
    if ((uint32_t)job->solver_revision != tricot_solver_revision()) {
        return tc_error_set(&job->error, TRICOT_ERROR_UNAVAILABLE,
                            "rank %d has solver revision %u, and rank 0 has %d",
                            job->worker->ranks->rank, (unsigned)tricot_solver_revision(),
                            job->solver_revision);
    }
    tricot_status status = choose_device(job);
    if (status == TRICOT_OK) {
        status = tricot_scene_parse(job->scene_text, strlen(job->scene_text), job->name, NULL,
                                    &job->scene, &job->error);
    }
    if (status == TRICOT_OK) {
        job->arguments.backend = job->device.backend;
        job->arguments.threads = choose_threads(job->worker);
        const tricot_world_options options = world_options(&job->arguments);
        job->stepper.scene = job->scene;
        status = tricot_scene_create_world(job->scene, &options, &job->stepper.world, &job->error);
    }
    /* A driver may have installed handlers of its own. */
    catch_interrupts();
    return status == TRICOT_OK ? start_stepping(&job->stepper, &job->error) : status;
}

/* What depends on where a run happened goes under "execution", so that all else is reproducible. */
static bool shape_result(const Job *job, json_t *result) {
    static const char *const local[] = {"backend",          "device",     "driver",
                                        "ms_per_step",      "host_bytes", "device_bytes",
                                        "launches_per_step"};
    json_t *execution = json_pack("{si}", "rank", job->worker->ranks->rank);
    bool whole = json_object_set_new(result, "execution", execution) == 0;
    for (size_t i = 0; i < sizeof local / sizeof *local && whole; i++) {
        whole = json_object_set(execution, local[i], json_object_get(result, local[i])) == 0;
        json_object_del(result, local[i]);
    }
    json_object_del(result, "scene");
    return whole && json_object_set_new(result, "backend", json_string(job->backend)) == 0 &&
           json_object_set_new(result, "precision", json_integer(job->device.precision)) == 0;
}

static tricot_status simulate(Job *job, json_t **result) {
    const Worker *worker = job->worker;
    Stepper *stepper = &job->stepper;
    tricot_status status = start(job);
    bool wanted = true;
    while (status == TRICOT_OK && wanted && keeps_stepping(stepper)) {
        status = take_step(stepper, &job->error);
        wanted = !worker->after_step || worker->after_step(worker->user);
    }
    if (status != TRICOT_OK ||
        (stepper->step < stepper->last_step && stepper->finite.bad_particles == 0)) {
        return status;
    }
    status = run_summary_json(&job->arguments, job->scene, stepper->world, &stepper->totals, result,
                              &job->error);
    return status != TRICOT_OK || shape_result(job, *result) ? status
                                                             : tc_error_no_memory(&job->error);
}

json_t *do_job(const Worker *worker, json_t *description) {
    Job job = {.worker = worker, .arguments = *worker->arguments};
    json_int_t steps = 0;
    int math = 0;
    if (json_unpack(description, "{ss ss ss sI si si}", "name", &job.name, "scene", &job.scene_text,
                    "backend", &job.backend, "steps", &steps, "math", &math, "solver_revision",
                    &job.solver_revision) != 0) {
        return NULL;
    }
    job.stepper.last_step = (uint64_t)steps;
    job.stepper.wants_forces = true;
    job.arguments.math = (uint32_t)math;
    json_t *result = json_null();
    const tricot_status status = simulate(&job, &result);
    tc_snapshot_free(&job.stepper.totals.before_last);
    tricot_world_destroy(job.stepper.world);
    tricot_scene_destroy(job.scene);
    if (status != TRICOT_OK) {
        json_decref(result);
        result = json_pack("{ss so si}", "backend", job.backend, "error",
                           json_text(job.error.message), "exit_status", exit_code_for(status));
    }
    return result;
}
