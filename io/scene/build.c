/* Builds a scene's world. */
#include "io/scene/player.h"
#include "support/fields.h"

#include <stdlib.h>
#include <string.h>

/* Puts the file and the list entry in front of the message of a failure. */
static tricot_status blame(const tricot_scene *scene, const char *list, size_t index,
                           tricot_status status, tricot_error *error) {
    if (status == TRICOT_OK || !error) {
        return status;
    }
    return tc_error_set(error, status, "%s: %s[%zu]: %s", scene->path, list, index, error->message);
}

static tricot_status add_collider(const SceneCollider *collider, tricot_world *world,
                                  tricot_error *error) {
    tricot_collider_options options = tc_scene_collider_at(collider, 0);
    options.group = tricot_world_group_at(world, collider->group);
    if (collider->deformation.count > 0) {
        options.vertices = collider->shapes[(size_t)collider->deformation.keyframes[0].value[0]];
    }
    return tc_error_relay(error, world, tricot_world_add_collider(world, &options, NULL));
}

static tricot_status add_seam(const SceneSeam *seam, tricot_world *world, tricot_error *error) {
    tricot_seam_options options = seam->options;
    options.cloth_a = tricot_world_cloth_at(world, seam->cloths[0]);
    options.cloth_b = tricot_world_cloth_at(world, seam->cloths[1]);
    return tc_error_relay(error, world, tricot_world_add_seam(world, &options, NULL));
}

static tricot_status set_pair(const ContactPair *pair, tricot_world *world) {
    const uint32_t *surfaces = pair->surfaces;
    tricot_status status = TRICOT_OK;
    if (pair->friction >= 0) {
        status = tricot_world_set_friction(world, surfaces[0], surfaces[1], pair->friction);
    }
    if (pair->contact_stiffness >= 0 && status == TRICOT_OK) {
        status = tricot_world_set_contact_stiffness(world, surfaces[0], surfaces[1],
                                                    pair->contact_stiffness);
    }
    return status;
}

/* The frame has the velocity of its first step already, so the cloth starts at rest in it. */
static tricot_status set_frame(const tricot_scene *scene, const SceneFrame *given,
                               tricot_world *world, tricot_group group) {
    tricot_frame frame = tc_scene_frame_at(given, 0);
    const tricot_frame next = tc_scene_frame_at(given, time_after(scene, 1));
    for (int axis = 0; axis < 3; axis++) {
        frame.velocity[axis] = (next.position[axis] - frame.position[axis]) / time_after(scene, 1);
    }
    return given->given ? tricot_group_set_frame(world, group, &frame) : TRICOT_OK;
}

static tricot_status add_group(const tricot_scene *scene, const SceneGroup *group,
                               tricot_world *world) {
    tricot_group handle = 0;
    tricot_status status = tricot_world_add_group(world, &handle);
    if (status == TRICOT_OK && group->has_settings) {
        status = tricot_group_set_settings(world, handle, &group->settings);
    }
    return status == TRICOT_OK ? set_frame(scene, &group->frame, world, handle) : status;
}

static tricot_status set_surroundings(const tricot_scene *scene, tricot_world *world) {
    tricot_status status = tricot_world_set_settings(world, &scene->settings);
    if (status == TRICOT_OK) {
        status = tricot_world_set_air(world, &scene->air);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_measure_forces(world, scene->forces);
    }
    if (status == TRICOT_OK) {
        status = set_frame(scene, &scene->groups[0].frame, world, tricot_world_group_at(world, 0));
    }
    for (size_t i = 0; i < scene->contact_pair_count && status == TRICOT_OK; i++) {
        status = set_pair(&scene->contact_pairs[i], world);
    }
    return status;
}

static tricot_status add_parts(const tricot_scene *scene, tricot_world *world,
                               tricot_error *error) {
    tricot_status status = set_surroundings(scene, world);
    if (status != TRICOT_OK) {
        return tc_error_set(error, status, "%s: %s", scene->path, tricot_world_error(world));
    }
    for (uint32_t i = 1; i < scene->group_count && status == TRICOT_OK; i++) {
        status = tc_error_relay(error, world, add_group(scene, &scene->groups[i], world));
        status = blame(scene, "groups", i - 1, status, error);
    }
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        const SceneCloth *cloth = &scene->cloths[i];
        status = tc_scene_add_cloth(cloth, scene->sews, world,
                                    tricot_world_group_at(world, cloth->group), &(tricot_cloth){0},
                                    error);
        status = blame(scene, "cloths", i, status, error);
    }
    for (size_t i = 0; i < scene->seam_count && status == TRICOT_OK; i++) {
        status = blame(scene, "seams", i, add_seam(&scene->seams[i], world, error), error);
    }
    for (uint32_t i = 0; i < scene->collider_count && status == TRICOT_OK; i++) {
        status =
            blame(scene, "colliders", i, add_collider(&scene->colliders[i], world, error), error);
    }
    return status;
}

/* Until now characters are in their bind poses, round which garments are sewn. */
static tricot_status dress(const tricot_scene *scene, tricot_world *world, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < scene->character_count && status == TRICOT_OK; i++) {
        const Player player = player_for(scene, world, scene->characters[i].group, 0, error);
        status = tc_scene_place_character(&player, &scene->characters[i]);
        status = blame(scene, "characters", i, status, error);
    }
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        status = tc_scene_finish_cloth(scene, &scene->cloths[i], world,
                                       tricot_world_cloth_at(world, i), error);
        status = blame(scene, "cloths", i, status, error);
    }
    return status;
}

/* A copy that waits for its keyframes has a frame that stands still. */
static tricot_status add_copy(const tricot_scene *scene, const Instance *instance,
                              tricot_world *world) {
    const SceneFrame *frame = &scene->groups[instance->group].frame;
    tricot_group copy = 0;
    tricot_status status =
        tricot_group_copy(world, tricot_world_group_at(world, instance->group), &copy);
    if (status == TRICOT_OK && frame->given && instance->delay > 0) {
        const tricot_frame still = tc_scene_frame_at(frame, 0);
        status = tricot_group_set_frame(world, copy, &still);
    }
    return status == TRICOT_OK ? tricot_group_teleport(world, copy, NULL, NULL, instance->offset)
                               : status;
}

/* Velocities are stored for a length of substep, so they wait until that is chosen. */
static tricot_status set_velocities(const tricot_scene *scene, tricot_world *world,
                                    tricot_error *error) {
    tricot_status status = tc_error_relay(error, world, tricot_world_prepare(world));
    for (uint32_t i = 0; i < instance_count(scene); i++) {
        const Player player = player_for(scene, world, i, 0, error);
        for (const SceneCloth *at = player.group->cloths; at && status == TRICOT_OK;
             at = at->next) {
            status = tc_scene_write_field(at, TRICOT_FIELD_VELOCITIES, world,
                                          cloth_handle(&player, at), error);
            status = blame(scene, "cloths", (size_t)(at - scene->cloths), status, error);
        }
    }
    return status;
}

static tricot_status fill_world(const tricot_scene *scene, tricot_world *world,
                                tricot_error *error) {
    tricot_status status = add_parts(scene, world, error);
    status = status == TRICOT_OK ? dress(scene, world, error) : status;
    for (uint32_t i = scene->group_count; i < instance_count(scene) && status == TRICOT_OK; i++) {
        const Instance *instance = (const Instance *)scene->instances.data + i;
        status = tc_error_relay(error, world, add_copy(scene, instance, world));
        status = blame(scene, "groups", instance->group - 1, status, error);
    }
    status = status == TRICOT_OK ? tc_scene_set_conditions(scene, world, 0, error) : status;
    status = status == TRICOT_OK ? set_velocities(scene, world, error) : status;
    return status == TRICOT_OK ? tc_error_relay(error, world, tricot_world_prepare(world)) : status;
}

static tricot_status open_world(const tricot_scene *scene, const tricot_world_options *given,
                                tricot_world **world, tricot_error *error) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    if (given && given->size < sizeof given->size) {
        return tricot_world_create(given, world, error);
    }
    if (given) {
        memcpy(&options, given, given->size < sizeof options ? given->size : sizeof options);
        options.size = sizeof options;
    }
    memcpy(options.origin, scene->origin, sizeof options.origin);
    return tricot_world_create(&options, world, error);
}

tricot_status tricot_scene_create_world(const tricot_scene *scene,
                                        const tricot_world_options *options, tricot_world **world,
                                        tricot_error *error) {
    if (!scene || !world) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
    }
    if (scene->capture) {
        return tricot_capture_create_world(scene->capture, options, world, error);
    }
    *world = NULL;
    tricot_status status = open_world(scene, options, world, error);
    if (status == TRICOT_OK) {
        status = fill_world(scene, *world, error);
    }
    if (status != TRICOT_OK) {
        tricot_world_destroy(*world);
        *world = NULL;
    }
    return status;
}

tricot_status tc_scene_lay_out(const tricot_scene *scene, tricot_world **world,
                               tricot_error *error) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    const tricot_status status = open_world(scene, &options, world, error);
    return status == TRICOT_OK ? add_parts(scene, *world, error) : status;
}

static void copy_starts(const SceneCloth *cloth, const double *positions) {
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        const PinGroup *group = &cloth->pin_groups[i];
        for (size_t j = 0; group->starts && j < group->selection.count; j++) {
            memcpy(group->starts + 3 * j, positions + 3 * (size_t)group->selection.particles[j],
                   3 * sizeof *positions);
        }
    }
}

/* Only the library knows where it lays out a gathered grid, so it builds the cloth once here. */
static tricot_status find_starts(const tricot_scene *scene, const SceneCloth *cloth,
                                 tricot_error *error) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = "cpu-scalar";
    tricot_world *world = NULL;
    tricot_cloth handle = 0;
    double *positions = NULL;
    tricot_status status = open_world(scene, &options, &world, error);
    if (status == TRICOT_OK) {
        status = tc_scene_add_cloth(cloth, false, world, 0, &handle, error);
    }
    if (status == TRICOT_OK) {
        status = tc_read_field(world, handle, TRICOT_FIELD_POSITIONS, 3 * (size_t)cloth->particles,
                               &positions, error);
    }
    if (status == TRICOT_OK) {
        copy_starts(cloth, positions);
    }
    free(positions);
    tricot_world_destroy(world);
    return status;
}

tricot_status tc_scene_find_pin_starts(tricot_scene *scene, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        const SceneCloth *cloth = &scene->cloths[i];
        bool wanted = false;
        for (size_t group = 0; group < cloth->pin_group_count; group++) {
            wanted = wanted || cloth->pin_groups[group].starts;
        }
        if (wanted) {
            status = blame(scene, "cloths", i, find_starts(scene, cloth, error), error);
        }
    }
    return status;
}
