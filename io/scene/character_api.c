/* Loads a character for a program, with the reader of scenes. */
#include "io/scene/reader.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

struct tricot_character {
    tricot_scene *owner; /* of all its memory */
    SceneCharacter loaded;
};

static tricot_status read_character(tricot_character *character, const char *path, const char *part,
                                    tricot_error *error) {
    tricot_scene *owner = character->owner;
    owner->path = tc_format("%s", path);
    owner->document = json_pack("{s{so}}", "mesh", "file", json_string_nocheck(tc_file_name(path)));
    const Node root = {.value = owner->document};
    const Node mesh = tc_member(&root, "mesh");
    const tricot_scene_options options = {.size = sizeof options};
    Reader reader = tc_reader_open(owner, &options, error);
    tc_reader_needs_memory(
        &reader,
        !part || !*part || json_object_set_new(mesh.value, "part", json_string_nocheck(part)) == 0);
    character->loaded.placement = tc_transform_identity();
    tc_read_skeleton(&reader, &mesh, &character->loaded);
    return tc_reader_close(&reader);
}

tricot_status tricot_character_load(const char *path, const char *part,
                                    tricot_character **character, tricot_error *error) {
    if (!path || !character) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "path and character must not be NULL");
    }
    *character = calloc(1, sizeof **character);
    if (!*character) {
        return tc_error_no_memory(error);
    }
    (*character)->owner = calloc(1, sizeof(tricot_scene));
    const tricot_status status = (*character)->owner ? read_character(*character, path, part, error)
                                                     : tc_error_no_memory(error);
    if (status != TRICOT_OK) {
        tricot_character_destroy(*character);
        *character = NULL;
    }
    return status;
}

void tricot_character_destroy(tricot_character *character) {
    if (character) {
        tricot_scene_destroy(character->owner);
        free(character);
    }
}

tricot_status tricot_character_get_info(const tricot_character *character,
                                        tricot_character_info *info, size_t size,
                                        tricot_error *error) {
    if (!character || !info || size < sizeof info->size) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "character and info must not be NULL, and size must be that of info");
    }
    const Character *body = &character->loaded.body;
    const tricot_character_info own = {.size = size < sizeof own ? size : sizeof own,
                                       .positions = body->mesh.positions,
                                       .triangles = body->mesh.triangles,
                                       .bones = body->skin.bones,
                                       .weights = body->skin.weights,
                                       .vertex_count = body->mesh.vertex_count,
                                       .triangle_count = body->mesh.triangle_count,
                                       .joint_count = body->joint_count,
                                       .clip_count = body->clip_count};
    memset(info, 0, size);
    memcpy(info, &own, own.size);
    return TRICOT_OK;
}

const char *tricot_character_joint_name(const tricot_character *character, uint32_t index) {
    return character && index < character->loaded.body.joint_count
               ? character->loaded.body.joints[index].name
               : NULL;
}

static const Clip *clip_at(const tricot_character *character, uint32_t index) {
    return character && index < character->loaded.body.clip_count
               ? &character->loaded.body.clips[index]
               : NULL;
}

const char *tricot_character_clip_name(const tricot_character *character, uint32_t index) {
    const Clip *clip = clip_at(character, index);
    return clip ? clip->name : NULL;
}

double tricot_character_clip_duration(const tricot_character *character, uint32_t index) {
    const Clip *clip = clip_at(character, index);
    return clip ? clip->duration : 0;
}

static tricot_status check_pose(const Character *body, uint32_t clip, double time, double weight,
                                uint32_t joint_count, tricot_error *error) {
    if (clip >= body->clip_count) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "clip is %u, but the character has %u",
                            (unsigned)clip, (unsigned)body->clip_count);
    }
    if (joint_count != body->joint_count) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "joint_count is %u, but the character has %u", (unsigned)joint_count,
                            (unsigned)body->joint_count);
    }
    if (!isfinite(time) || !(weight >= 0 && weight <= 1)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "time must be finite, and weight from 0 to 1");
    }
    return TRICOT_OK;
}

tricot_status tricot_character_pose(const tricot_character *character, uint32_t clip, double time,
                                    double weight, double *matrices, uint32_t joint_count,
                                    tricot_error *error) {
    if (!character || !matrices) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "character and matrices must not be NULL");
    }
    const Character *body = &character->loaded.body;
    const tricot_status status = check_pose(body, clip, time, weight, joint_count, error);
    if (status != TRICOT_OK) {
        return status;
    }
    Transform *poses = calloc(joint_count, 2 * sizeof *poses);
    if (!poses) {
        return tc_error_no_memory(error);
    }
    tc_character_sample(body, &body->clips[clip], time, poses);
    tc_character_sample(body, NULL, 0, poses + joint_count);
    tc_character_blend(body, poses + joint_count, 1 - weight, poses);
    tc_character_matrices(body, poses, (Affine *)matrices);
    free(poses);
    return TRICOT_OK;
}
