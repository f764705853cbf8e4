/* Plays a scene's keyframes on a world. What a step is given depends on its number alone. */
#include "io/scene/scene.h"
#include "support/error.h"

#include <stdlib.h>

tricot_collider_options tc_scene_collider_at(const SceneCollider *collider, double time) {
    tricot_collider_options options = collider->options;
    tc_motion_carry(&collider->motion, time, options.position, options.rotation);
    return options;
}

/* In new memory, or NULL. */
static float *vertices_at(const SceneCollider *collider, double time) {
    double fraction = 0;
    const Keyframe *keyframe = tc_track_locate(&collider->deformation, time, &fraction);
    const float *from = collider->shapes[(size_t)keyframe[0].value[0]];
    const float *to = collider->shapes[(size_t)keyframe[fraction > 0].value[0]];
    const size_t count = 3 * (size_t)collider->options.vertex_count;
    float *vertices = calloc(count, sizeof *vertices);
    for (size_t i = 0; vertices && i < count; i++) {
        vertices[i] = (float)((double)from[i] + fraction * ((double)to[i] - (double)from[i]));
    }
    return vertices;
}

tricot_frame tc_scene_frame_at(const SceneFrame *frame, double time) {
    tricot_frame options = frame->options;
    tc_motion_carry(&frame->motion, time, options.position, options.rotation);
    return options;
}

tricot_status tc_scene_set_forces(const tricot_scene *scene, tricot_world *world, uint64_t step) {
    const double time = time_after(scene, step);
    tricot_status status = TRICOT_OK;
    if (scene->acceleration.count > 0) {
        tricot_settings settings;
        status = tricot_world_get_settings(world, &settings, sizeof settings);
        tc_track_vector(&scene->acceleration, time, settings.acceleration);
        status = status == TRICOT_OK ? tricot_world_set_settings(world, &settings) : status;
    }
    if (scene->wind.count > 0 && status == TRICOT_OK) {
        tricot_air air;
        status = tricot_world_get_air(world, &air, sizeof air);
        tc_track_vector(&scene->wind, time, air.wind);
        status = status == TRICOT_OK ? tricot_world_set_air(world, &air) : status;
    }
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        if (scene->cloths[i].pressures.count > 0) {
            double pressure[3];
            tc_track_vector(&scene->cloths[i].pressures, time, pressure);
            status = tricot_cloth_set_pressure(world, tricot_world_cloth_at(world, i), pressure[0]);
        }
    }
    return status;
}

static tricot_status move_collider(const SceneCollider *collider, tricot_world *world,
                                   tricot_collider handle, double time, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    if (tc_motion_moves(&collider->motion)) {
        const tricot_collider_options pose = tc_scene_collider_at(collider, time);
        status = tricot_collider_move(world, handle, pose.position, pose.rotation);
    }
    if (collider->deformation.count > 0 && status == TRICOT_OK) {
        float *vertices = vertices_at(collider, time);
        if (!vertices) {
            return tc_error_no_memory(error);
        }
        status = tricot_collider_move_vertices(world, handle, vertices,
                                               3 * (size_t)collider->options.vertex_count);
        free(vertices);
    }
    return tc_error_relay(error, world, status);
}

/* Checks that the world has the scene's cloths and colliders, and gives its step count. */
static tricot_status check_world(const tricot_scene *scene, tricot_world *world, uint64_t *step,
                                 tricot_error *error) {
    if (!scene || !world) {
        tc_error_set(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
        return TRICOT_ERROR_ARGUMENT;
    }
    bool fits = tricot_world_collider_count(world) >= scene->collider_count &&
                tricot_world_cloth_count(world) >= scene->cloth_count;
    for (uint32_t i = 0; i < scene->cloth_count && fits; i++) {
        tricot_cloth_info info;
        const tricot_status status =
            tricot_cloth_get_info(world, tricot_world_cloth_at(world, i), &info, sizeof info);
        if (status != TRICOT_OK) {
            return tc_error_relay(error, world, status);
        }
        fits = info.particles == scene->cloths[i].particles;
    }
    if (!fits) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "the world does not have the cloths and colliders of %s", scene->path);
    }
    tricot_progress progress = {0};
    const tricot_status status = tricot_world_get_progress(world, &progress, sizeof progress);
    *step = progress.steps;
    return tc_error_relay(error, world, status);
}

static bool pins_change_at(const SceneCloth *cloth, uint64_t step) {
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        if (cloth->pin_groups[i].pin_step == step || cloth->pin_groups[i].release_step == step) {
            return true;
        }
    }
    return false;
}

static tricot_status apply_keyframes(const tricot_scene *scene, tricot_world *world,
                                     tricot_error *error) {
    uint64_t step = 0;
    tricot_status status = check_world(scene, world, &step, error);
    const double end = status == TRICOT_OK ? time_after(scene, step + 1) : 0;
    for (uint32_t i = 0; status == TRICOT_OK && i < scene->cloth_count; i++) {
        const SceneCloth *cloth = &scene->cloths[i];
        if (pins_change_at(cloth, step)) {
            status = tc_scene_set_pins(cloth, world, tricot_world_cloth_at(world, i), step, error);
        }
        if (status == TRICOT_OK) {
            status = tc_scene_move_pins(scene, i, world, step, error);
        }
        if (status == TRICOT_OK) {
            status = tc_scene_move_bones(cloth, world, tricot_world_cloth_at(world, i), end, error);
        }
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < scene->collider_count; i++) {
        status = move_collider(&scene->colliders[i], world, tricot_world_collider_at(world, i), end,
                               error);
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < scene->character_count; i++) {
        status = tc_scene_move_character(scene, &scene->characters[i], world, end, error);
    }
    if (status == TRICOT_OK && tc_motion_moves(&scene->frame.motion)) {
        const tricot_frame frame = tc_scene_frame_at(&scene->frame, end);
        status = tc_error_relay(error, world,
                                tricot_world_move_frame(world, frame.position, frame.rotation));
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world, tc_scene_set_forces(scene, world, step));
    }
    return status;
}

tricot_status tricot_scene_apply(const tricot_scene *scene, tricot_world *world,
                                 tricot_error *error) {
    if (!scene) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
    }
    return scene->capture ? tricot_capture_apply(scene->capture, world, error)
                          : apply_keyframes(scene, world, error);
}

tricot_status tricot_scene_step(const tricot_scene *scene, tricot_world *world, uint64_t count,
                                tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint64_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = tricot_scene_apply(scene, world, error);
        if (status == TRICOT_OK) {
            status = tc_error_relay(error, world, tricot_world_step(world, 1));
        }
    }
    return status;
}

/* True if the world's pins or forces can differ from those that it was built with. */
static bool model_changes(const tricot_scene *scene) {
    for (uint32_t i = 0; i < scene->cloth_count; i++) {
        if (scene->cloths[i].pressures.count > 0) {
            return true;
        }
        for (size_t j = 0; j < scene->cloths[i].pin_group_count; j++) {
            const PinGroup *group = &scene->cloths[i].pin_groups[j];
            if (group->pin_step > 0 || group->release_step < UINT64_MAX ||
                group->stiffness != TRICOT_RIGID) {
                return true;
            }
        }
    }
    return scene->acceleration.count > 0 || scene->wind.count > 0;
}

/* A state is saved under the pins and forces of the step that produced it. Set those before
 * restoring it: it is valid only with the same pins, and changing a force afterwards would wake
 * sleeping cloth. */
static tricot_status restore_with_model(const tricot_scene *scene, tricot_world *world,
                                        uint64_t step, const void *state, size_t bytes,
                                        tricot_error *error) {
    const uint64_t last_applied = step > 0 ? step - 1 : 0;
    tricot_status status = tc_error_relay(error, world, tricot_world_reset(world));
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        status = tc_scene_set_pins(&scene->cloths[i], world, tricot_world_cloth_at(world, i),
                                   last_applied, error);
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world, tc_scene_set_forces(scene, world, last_applied));
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, world, tricot_world_restore(world, state, bytes));
    }
    return status;
}

/* The pins and forces change before the state can be validated, so the present state is saved first
 * and put back if the new one is refused. */
static tricot_status restore_or_undo(const tricot_scene *scene, tricot_world *world,
                                     uint64_t present_step, uint64_t step, const void *state,
                                     size_t bytes, tricot_error *error) {
    size_t copy_bytes = 0;
    void *copy =
        tricot_world_state_size(world, &copy_bytes) == TRICOT_OK ? malloc(copy_bytes) : NULL;
    const bool saved = copy && tricot_world_save(world, copy, copy_bytes) == TRICOT_OK;
    const tricot_status status = restore_with_model(scene, world, step, state, bytes, error);
    if (status != TRICOT_OK && saved) {
        restore_with_model(scene, world, present_step, copy, copy_bytes, NULL);
    }
    free(copy);
    return status;
}

tricot_status tricot_scene_restore(const tricot_scene *scene, tricot_world *world, uint64_t step,
                                   const void *state, size_t bytes, tricot_error *error) {
    if (scene && scene->capture) {
        return tricot_capture_restore(scene->capture, world, step, state, bytes, error);
    }
    uint64_t present_step = 0;
    const tricot_status status = check_world(scene, world, &present_step, error);
    if (status != TRICOT_OK) {
        return status;
    }
    if (model_changes(scene)) {
        return restore_or_undo(scene, world, present_step, step, state, bytes, error);
    }
    return tc_error_relay(error, world, tricot_world_restore(world, state, bytes));
}
