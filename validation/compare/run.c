/* One scene's world on one backend. */
#include "validation/compare/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool record(Failure *failure, tricot_status status, const char *message) {
    if (failure->status == TRICOT_OK && status != TRICOT_OK) {
        failure->status = status;
        snprintf(failure->error.message, sizeof failure->error.message, "%s", message);
    }
    return failure->status == TRICOT_OK;
}

bool tc_failure_memory(Failure *failure, bool enough) {
    record(failure, enough ? TRICOT_OK : TRICOT_ERROR_MEMORY, "out of memory while comparing");
    return enough;
}

void *tc_failure_allocate(Failure *failure, size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    tc_failure_memory(failure, memory != NULL);
    return memory;
}

static bool record_for_backend(const Run *run, tricot_status status, const char *message) {
    tricot_error error = {""};
    if (status != TRICOT_OK) {
        snprintf(error.message, sizeof error.message, "%s: %.470s", run->device.backend, message);
    }
    return record(run->failure, status, error.message);
}

bool tc_run_check(const Run *run, tricot_status status) {
    return record_for_backend(run, status, tricot_world_error(run->world));
}

bool tc_run_open(Run *run, const tricot_scene *scene, const tricot_world_options *options,
                 Failure *failure) {
    *run = (Run){.scene = scene, .failure = failure};
    tricot_error error = {""};
    tricot_status status = tricot_scene_create_world(scene, options, &run->world, &error);
    snprintf(run->device.backend, sizeof run->device.backend, "%s", options->backend);
    return (status == TRICOT_ERROR_UNAVAILABLE ? record_for_backend(run, status, error.message)
                                               : record(failure, status, error.message)) &&
           tc_run_check(run, tricot_world_get_device(run->world, &run->device, sizeof run->device));
}

/* Runs go back and forth over the steps at which pins change, each in its own way. Compacting keeps
 * their buffers in line. */
static bool apply_keyframes(const Run *run) {
    tricot_error error = {""};
    tricot_status status = tricot_scene_apply(run->scene, run->world, &error);
    return record_for_backend(run, status, error.message) &&
           tc_run_check(run, tricot_inspect_compact(run->world));
}

void tc_run_step(const Run *run, uint64_t count) {
    for (uint64_t i = 0; i < count && apply_keyframes(run); i++) {
        tc_run_check(run, tricot_world_step(run->world, 1));
    }
}

void tc_run_save(const Run *run, Checkpoint *checkpoint) {
    size_t bytes = 0;
    if (!tc_run_check(run, tricot_world_state_size(run->world, &bytes))) {
        return;
    }
    if (bytes != checkpoint->bytes) {
        free(checkpoint->state);
        checkpoint->state = tc_failure_allocate(run->failure, bytes, 1);
        checkpoint->bytes = checkpoint->state ? bytes : 0;
    }
    checkpoint->step = tc_run_progress(run).steps;
    tc_run_check(run, tricot_world_save(run->world, checkpoint->state, checkpoint->bytes));
}

void tc_run_restore(const Run *run, const Checkpoint *checkpoint) {
    tricot_error error = {""};
    tricot_status status = tricot_scene_restore(run->scene, run->world, checkpoint->step,
                                                checkpoint->state, checkpoint->bytes, &error);
    record_for_backend(run, status, error.message);
}

void tc_run_begin_step(const Run *run) {
    apply_keyframes(run);
    tc_run_check(run, tricot_inspect_begin_step(run->world));
}

uint64_t tc_run_hash(const Run *run) {
    uint64_t hash = 0;
    tc_run_check(run, tricot_world_hash(run->world, &hash));
    return hash;
}

bool tc_run_is_finite(const Run *run) {
    tricot_finite_check check = {0};
    tc_run_check(run, tricot_world_check_finite(run->world, &check, sizeof check));
    return check.bad_particles == 0;
}

tricot_progress tc_run_progress(const Run *run) {
    tricot_progress progress = {0};
    tc_run_check(run, tricot_world_get_progress(run->world, &progress, sizeof progress));
    return progress;
}

tricot_cloth_info tc_run_cloth(const Run *run, uint32_t index) {
    tricot_cloth_info info = {0};
    tricot_cloth cloth = tricot_world_cloth_at(run->world, index);
    tc_run_check(run, tricot_cloth_get_info(run->world, cloth, &info, sizeof info));
    return info;
}

tricot_collider_options tc_run_collider(const Run *run, uint32_t index) {
    tricot_collider_options shape = {0};
    tricot_collider collider = tricot_world_collider_at(run->world, index);
    tc_run_check(run, tricot_collider_get(run->world, collider, &shape, sizeof shape));
    return shape;
}

double tc_run_substep_seconds(const Run *run) {
    tricot_settings settings = {.steps_per_second = 1};
    tricot_progress progress = {.substeps = 1};
    tc_run_check(run, tricot_world_get_settings(run->world, &settings, sizeof settings));
    tc_run_check(run, tricot_world_get_progress(run->world, &progress, sizeof progress));
    return 1 / (settings.steps_per_second * (double)progress.substeps);
}

tricot_buffer_info tc_run_buffer(const Run *run, uint32_t buffer) {
    tricot_buffer_info info = {.name = "", .unit = "", .components = 1};
    tc_run_check(run, tricot_inspect_buffer(run->world, buffer, &info, sizeof info));
    return info;
}

uint32_t tc_run_dispatch_count(const Run *run) {
    uint32_t count = 0;
    tc_run_check(run, tricot_inspect_dispatch_count(run->world, &count));
    return count;
}

tricot_dispatch_info tc_run_dispatch(const Run *run, uint32_t dispatch) {
    tricot_dispatch_info info = {.pass = ""};
    tc_run_check(run, tricot_inspect_dispatch(run->world, dispatch, &info, sizeof info));
    return info;
}

void tc_run_read(const Run *run, tricot_field field, double *values) {
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        size_t count = 3 * (size_t)tc_run_cloth(run, i).particles;
        tricot_cloth cloth = tricot_world_cloth_at(run->world, i);
        tc_run_check(run, tricot_cloth_read_f64(run->world, cloth, field, values, count));
        values += count;
    }
}

bool tc_dispatch_solves_contact(const tricot_dispatch_info *dispatch) {
    return (dispatch->traits & TRICOT_PASS_TRAIT_CONTACT) != 0;
}
