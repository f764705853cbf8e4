/* Plays a scene's keyframes on a world. What a step is given depends on its number alone. */
#include "io/error.h"
#include "io/scene/scene.h"

#include <stdlib.h>

tricot_collider_options tc_scene_collider_at(const SceneCollider *collider, double time) {
    const Motion *motion = &collider->motion;
    const tricot_collider_options *start = &collider->options;
    const Pose pose = tc_motion_pose(motion, time);
    tricot_collider_options options = *start;
    tc_pose_point(&pose, motion->has_pivot ? motion->pivot : start->position, start->position,
                  options.position);
    tc_rotation_compose(pose.rotation, start->rotation, options.rotation);
    return options;
}

tricot_status tc_scene_set_forces(const tricot_scene *scene, tricot_world *world, uint64_t step) {
    const double time = (double)step / scene->settings.steps_per_second;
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
    return status;
}

static tricot_status move_colliders(const tricot_scene *scene, tricot_world *world, uint64_t step) {
    const double time = (double)(step + 1) / scene->settings.steps_per_second;
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < scene->collider_count && status == TRICOT_OK; i++) {
        if (tc_motion_moves(&scene->colliders[i].motion)) {
            const tricot_collider_options pose = tc_scene_collider_at(&scene->colliders[i], time);
            status = tricot_collider_move(world, tricot_world_collider_at(world, i), pose.position,
                                          pose.rotation);
        }
    }
    return status;
}

/* Checks that the world has the scene's cloths and colliders, and gives its step count. */
static tricot_status check_world(const tricot_scene *scene, tricot_world *world, uint64_t *step,
                                 tricot_error *error) {
    if (!scene || !world) {
        tc_io_fail(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
        return TRICOT_ERROR_ARGUMENT;
    }
    bool fits = tricot_world_collider_count(world) >= scene->collider_count &&
                tricot_world_cloth_count(world) >= scene->cloth_count;
    for (uint32_t i = 0; i < scene->cloth_count && fits; i++) {
        tricot_cloth_info info;
        const tricot_status status =
            tricot_cloth_get_info(world, tricot_world_cloth_at(world, i), &info, sizeof info);
        if (status != TRICOT_OK) {
            return tc_io_relay(error, world, status);
        }
        fits = info.particles == scene->cloths[i].particles;
    }
    if (!fits) {
        return tc_io_fail(error, TRICOT_ERROR_ARGUMENT,
                          "the world does not have the cloths and colliders of %s", scene->path);
    }
    tricot_progress progress = {0};
    const tricot_status status = tricot_world_get_progress(world, &progress, sizeof progress);
    *step = progress.steps;
    return tc_io_relay(error, world, status);
}

static bool pins_change_at(const SceneCloth *cloth, uint64_t step) {
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        if (cloth->pin_groups[i].pin_step == step || cloth->pin_groups[i].release_step == step) {
            return true;
        }
    }
    return false;
}

tricot_status tricot_scene_apply(const tricot_scene *scene, tricot_world *world,
                                 tricot_error *error) {
    uint64_t step = 0;
    tricot_status status = check_world(scene, world, &step, error);
    for (uint32_t i = 0; status == TRICOT_OK && i < scene->cloth_count; i++) {
        const SceneCloth *cloth = &scene->cloths[i];
        if (pins_change_at(cloth, step)) {
            status = tc_scene_set_pins(cloth, world, tricot_world_cloth_at(world, i), step, error);
        }
        if (status == TRICOT_OK) {
            status = tc_scene_move_pins(scene, i, world, step, error);
        }
    }
    if (status == TRICOT_OK) {
        status = tc_io_relay(error, world, move_colliders(scene, world, step));
    }
    if (status == TRICOT_OK) {
        status = tc_io_relay(error, world, tc_scene_set_forces(scene, world, step));
    }
    return status;
}

tricot_status tricot_scene_step(const tricot_scene *scene, tricot_world *world, uint64_t count,
                                tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint64_t i = 0; i < count && status == TRICOT_OK; i++) {
        status = tricot_scene_apply(scene, world, error);
        if (status == TRICOT_OK) {
            status = tc_io_relay(error, world, tricot_world_step(world, 1));
        }
    }
    return status;
}

/* True if the world's pins or forces can differ from those that it was built with. */
static bool model_changes(const tricot_scene *scene) {
    for (uint32_t i = 0; i < scene->cloth_count; i++) {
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

/* A state was saved with the pins and forces of the step before it. They are set first: it fits no
 * other pins, and a later change of force would wake the cloth that it has asleep. */
static tricot_status restore_with_model(const tricot_scene *scene, tricot_world *world,
                                        uint64_t step, const void *state, size_t bytes,
                                        tricot_error *error) {
    const uint64_t last_applied = step > 0 ? step - 1 : 0;
    tricot_status status = tc_io_relay(error, world, tricot_world_reset(world));
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        status = tc_scene_set_pins(&scene->cloths[i], world, tricot_world_cloth_at(world, i),
                                   last_applied, error);
    }
    if (status == TRICOT_OK) {
        status = tc_io_relay(error, world, tc_scene_set_forces(scene, world, last_applied));
    }
    if (status == TRICOT_OK) {
        status = tc_io_relay(error, world, tricot_world_restore(world, state, bytes));
    }
    return status;
}

/* Changing the model comes before the state can be checked, so a copy undoes a failure. */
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
    uint64_t present_step = 0;
    const tricot_status status = check_world(scene, world, &present_step, error);
    if (status != TRICOT_OK) {
        return status;
    }
    if (model_changes(scene)) {
        return restore_or_undo(scene, world, present_step, step, state, bytes, error);
    }
    return tc_io_relay(error, world, tricot_world_restore(world, state, bytes));
}
