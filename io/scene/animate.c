/* Plays a scene's keyframes on a world. What a step is given depends on its number alone. */
#include "io/scene/player.h"
#include "io/vectors.h"
#include "support/fields.h"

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

static tricot_status set_pause(const Player *player) {
    const SceneGroup *group = player->group;
    if (group->pause_step == UINT64_MAX) {
        return TRICOT_OK;
    }
    const bool paused = group->pause_step <= player->step && player->step < group->resume_step;
    return (paused ? tricot_group_pause : tricot_group_resume)(player->world, player->handle);
}

static tricot_status set_cloth_conditions(const Player *player, const SceneCloth *cloth) {
    const double time = time_after(player->scene, player->step);
    tricot_status status = TRICOT_OK;
    double value[3];
    if (cloth->pressures.count > 0) {
        tc_track_vector(&cloth->pressures, time, value);
        status = tricot_cloth_set_pressure(player->world, cloth_handle(player, cloth), value[0]);
    }
    if (cloth->skin.distance_scales.count > 0 && status == TRICOT_OK) {
        tc_track_vector(&cloth->skin.distance_scales, time, value);
        status =
            tricot_cloth_scale_max_distances(player->world, cloth_handle(player, cloth), value[0]);
    }
    return status;
}

/* The acceleration is that of the world's `time`. Groups without settings follow the first. */
static tricot_status set_group_conditions(const Player *player, double time) {
    const tricot_scene *scene = player->scene;
    tricot_status status = set_pause(player);
    const bool has_settings = player->group == scene->groups || player->group->has_settings;
    if (scene->acceleration.count > 0 && has_settings && status == TRICOT_OK) {
        tricot_settings settings;
        status =
            tricot_group_get_settings(player->world, player->handle, &settings, sizeof settings);
        tc_track_vector(&scene->acceleration, time, settings.acceleration);
        status = status == TRICOT_OK
                     ? tricot_group_set_settings(player->world, player->handle, &settings)
                     : status;
    }
    for (const SceneCloth *cloth = player->group->cloths; cloth && status == TRICOT_OK;
         cloth = cloth->next) {
        status = set_cloth_conditions(player, cloth);
    }
    return status;
}

tricot_status tc_scene_set_conditions(const tricot_scene *scene, tricot_world *world, uint64_t step,
                                      tricot_error *error) {
    const double time = time_after(scene, step);
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < instance_count(scene) && status == TRICOT_OK; i++) {
        const Player player = player_for(scene, world, i, step, error);
        status = set_group_conditions(&player, time);
    }
    if (scene->wind.count > 0 && status == TRICOT_OK) {
        tricot_air air;
        status = tricot_world_get_air(world, &air, sizeof air);
        tc_track_vector(&scene->wind, time, air.wind);
        status = status == TRICOT_OK ? tricot_world_set_air(world, &air) : status;
    }
    return tc_error_relay(error, world, status);
}

static tricot_status move_collider(const Player *player, const SceneCollider *collider,
                                   double time) {
    const tricot_collider handle = collider_handle(player, collider);
    tricot_status status = TRICOT_OK;
    if (tc_motion_moves(&collider->motion)) {
        tricot_collider_options pose = tc_scene_collider_at(collider, time);
        shift_point(player, pose.position);
        status = tricot_collider_move(player->world, handle, pose.position, pose.rotation);
    }
    if (collider->deformation.count > 0 && status == TRICOT_OK) {
        float *vertices = vertices_at(collider, time);
        if (!vertices) {
            return tc_error_no_memory(player->error);
        }
        status = tricot_collider_move_vertices(player->world, handle, vertices,
                                               3 * (size_t)collider->options.vertex_count);
        free(vertices);
    }
    return relay(player, status);
}

/* Checks that the world has the scene's cloths and colliders, and gives its step count. */
static tricot_status check_world(const tricot_scene *scene, tricot_world *world, uint64_t *step,
                                 tricot_error *error) {
    if (!scene || !world) {
        tc_error_set(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
        return TRICOT_ERROR_ARGUMENT;
    }
    bool fits = tricot_world_collider_count(world) >= scene->collider_count &&
                tricot_world_group_count(world) >= instance_count(scene) &&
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

/* A source in another group is no copy. */
static tricot_status hand_over(const Player *player, const SceneCloth *cloth) {
    const Player other =
        cloth->source->group == cloth->group
            ? *player
            : player_for(player->scene, player->world, cloth->source->group, 0, NULL);
    return relay(player, tricot_cloth_take_state(player->world, cloth_handle(player, cloth),
                                                 cloth_handle(&other, cloth->source)));
}

static tricot_status play_cloth(const Player *player, const SceneCloth *cloth, double end) {
    tricot_status status = TRICOT_OK;
    if (pins_change_at(cloth, player->step)) {
        status = tc_scene_set_pins(cloth, player->world, cloth_handle(player, cloth), player->step,
                                   player->error);
    }
    if (status == TRICOT_OK && cloth->source && cloth->handover_step == player->step) {
        status = hand_over(player, cloth);
    }
    status = status == TRICOT_OK ? tc_scene_move_pins(player, cloth) : status;
    return status == TRICOT_OK ? tc_scene_move_bones(player, cloth, end) : status;
}

static tricot_status play(const Player *player) {
    const SceneGroup *group = player->group;
    const double end = time_after(player->scene, player->step + 1);
    tricot_status status = TRICOT_OK;
    for (const SceneCloth *at = group->cloths; at && status == TRICOT_OK; at = at->next) {
        status = play_cloth(player, at, end);
    }
    for (const SceneCollider *at = group->colliders; at && status == TRICOT_OK; at = at->next) {
        status = move_collider(player, at, end);
    }
    for (const SceneCharacter *at = group->characters; at && status == TRICOT_OK; at = at->next) {
        status = tc_scene_move_character(player, at, end);
    }
    if (status == TRICOT_OK && tc_motion_moves(&group->frame.motion)) {
        const tricot_frame frame = tc_scene_frame_at(&group->frame, end);
        status = relay(player, tricot_group_move_frame(player->world, player->handle,
                                                       frame.position, frame.rotation));
    }
    return status;
}

/* A reset puts a copy back where its original is. */
static tricot_status spread_out(const Player *copy, const Player *original) {
    const SceneCloth *cloth = copy->group->cloths;
    if (!cloth) {
        return TRICOT_OK;
    }
    const size_t count = 3 * (size_t)cloth->particles;
    double *own = NULL;
    double *theirs = NULL;
    tricot_status status = tc_read_field(copy->world, cloth_handle(copy, cloth),
                                         TRICOT_FIELD_POSITIONS, count, &own, copy->error);
    if (status == TRICOT_OK) {
        status = tc_read_field(copy->world, cloth_handle(original, cloth), TRICOT_FIELD_POSITIONS,
                               count, &theirs, copy->error);
    }
    if (status == TRICOT_OK && squared_distance(own, theirs) == 0 &&
        squared_distance(copy->offset, original->offset) > 0) {
        status =
            relay(copy, tricot_group_teleport(copy->world, copy->handle, NULL, NULL, copy->offset));
    }
    free(own);
    free(theirs);
    return status;
}

static tricot_status apply_keyframes(const tricot_scene *scene, tricot_world *world,
                                     tricot_error *error) {
    uint64_t step = 0;
    tricot_status status = check_world(scene, world, &step, error);
    for (uint32_t i = scene->group_count;
         status == TRICOT_OK && step == 0 && i < instance_count(scene); i++) {
        const Player copy = player_for(scene, world, i, 0, error);
        const Player original =
            player_for(scene, world, (uint32_t)(copy.group - scene->groups), 0, error);
        status = spread_out(&copy, &original);
    }
    status = status == TRICOT_OK ? tc_scene_set_conditions(scene, world, step, error) : status;
    for (uint32_t i = 0; status == TRICOT_OK && i < instance_count(scene); i++) {
        const Player player = player_for(scene, world, i, step, error);
        status = player.waiting ? TRICOT_OK : play(&player);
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

/* True if the world's pins or conditions can differ from those that it was built with. */
static bool model_changes(const tricot_scene *scene) {
    for (uint32_t i = 0; i < scene->group_count; i++) {
        if (scene->groups[i].pause_step < UINT64_MAX) {
            return true;
        }
    }
    for (uint32_t i = 0; i < scene->cloth_count; i++) {
        if (scene->cloths[i].pressures.count > 0 ||
            scene->cloths[i].skin.distance_scales.count > 0) {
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
    for (uint32_t i = 0; i < instance_count(scene); i++) {
        const Player player = player_for(scene, world, i, last_applied, error);
        for (const SceneCloth *at = player.group->cloths; at && status == TRICOT_OK;
             at = at->next) {
            status = tc_scene_set_pins(at, world, cloth_handle(&player, at), player.step, error);
        }
    }
    if (status == TRICOT_OK) {
        status = tc_scene_set_conditions(scene, world, last_applied, error);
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
