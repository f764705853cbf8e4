/* Plays a character's clips, and moves its colliders and the cloths that it wears. */
#include "io/scene/player.h"

#include <stdlib.h>
#include <string.h>

static void sample_cue(const Character *body, const Cue *cue, double time, Transform *pose) {
    const double played = cue->start + cue->speed * (time - cue->time);
    const bool loops = cue->loop && cue->clip && cue->clip->duration > 0;
    tc_character_sample(body, cue->clip, loops ? fmod(played, cue->clip->duration) : played, pose);
}

/* Starts from the latest cue that has fully taken over, and blends in those begun since. */
static void pose_at(const SceneCharacter *character, double time, Transform *pose,
                    Transform *scratch) {
    static const Cue bind_pose;
    const Cue *settled = &bind_pose;
    size_t next = 0;
    for (size_t i = 0; i < character->cue_count; i++) {
        if (time - character->cues[i].time >= character->cues[i].blend) {
            settled = &character->cues[i];
            next = i + 1;
        }
    }
    sample_cue(&character->body, settled, time, pose);
    for (; next < character->cue_count && character->cues[next].time < time; next++) {
        const Cue *cue = &character->cues[next];
        const double x = (time - cue->time) / cue->blend;
        sample_cue(&character->body, cue, time, scratch);
        tc_character_blend(&character->body, scratch, x * x * (3 - 2 * x), pose);
    }
}

Affine *tc_scene_pose_character(const SceneCharacter *character, double time) {
    const size_t count = character->body.joint_count;
    Transform *poses = calloc(count, 2 * sizeof *poses);
    Affine *matrices = poses ? calloc(count, sizeof *matrices) : NULL;
    if (matrices) {
        pose_at(character, time, poses, poses + count);
        tc_character_matrices(&character->body, poses, matrices);
        const Affine motion = tc_motion_matrix(&character->motion, time);
        for (size_t i = 0; i < count; i++) {
            matrices[i] = tc_affine_product(&motion, &matrices[i]);
        }
    }
    free(poses);
    return matrices;
}

static tricot_status place_skin(const Player *player, const Character *body, tricot_collider handle,
                                const Affine *matrices) {
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = body->skin.bones;
    skin.weights = body->skin.weights;
    skin.particle_count = body->mesh.vertex_count;
    skin.bone_count = body->joint_count;
    const tricot_status status = tricot_collider_set_skin(player->world, handle, &skin);
    return status == TRICOT_OK
               ? tricot_collider_set_bones(player->world, handle, (const double *)matrices,
                                           skin.bone_count)
               : status;
}

static tricot_collider_options capsule_in(const Player *player, const SceneCollider *capsule,
                                          const Affine *matrices) {
    tricot_collider_options options = capsule->options;
    const Affine *joint = &matrices[capsule->joint];
    memcpy(options.rotation, tc_affine_split(joint).rotation, sizeof options.rotation);
    tc_affine_point(joint, options.position, options.position);
    shift_point(player, options.position);
    return options;
}

/* A skin's bones act in its own frame, which has the instance's offset already. */
static tricot_status pose_collider(const Player *player, const Character *body,
                                   const SceneCollider *collider, const Affine *matrices,
                                   bool first) {
    const tricot_collider handle = collider_handle(player, collider);
    if (collider->options.shape == TRICOT_SHAPE_MESH) {
        return first ? place_skin(player, body, handle, matrices)
                     : tricot_collider_move_bones(player->world, handle, (const double *)matrices,
                                                  body->joint_count);
    }
    const tricot_collider_options posed = capsule_in(player, collider, matrices);
    return first ? tricot_collider_set(player->world, handle, &posed)
                 : tricot_collider_move(player->world, handle, posed.position, posed.rotation);
}

static tricot_status pose_character(const Player *player, const SceneCharacter *character,
                                    double time, bool first) {
    const uint32_t joints = character->body.joint_count;
    Affine *matrices = tc_scene_pose_character(character, time);
    if (!matrices) {
        return tc_error_no_memory(player->error);
    }
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < character->collider_count && status == TRICOT_OK; i++) {
        status = pose_collider(player, &character->body, &character->colliders[i], matrices, first);
    }
    shift_matrices(player, matrices, joints);
    for (const SceneCloth *cloth = player->group->cloths; cloth && !first && status == TRICOT_OK;
         cloth = cloth->next) {
        if (cloth->skin.character == character) {
            status = tricot_cloth_move_bones(player->world, cloth_handle(player, cloth),
                                             (const double *)matrices, joints);
        }
    }
    free(matrices);
    return relay(player, status);
}

tricot_status tc_scene_place_character(const Player *player, const SceneCharacter *character) {
    return pose_character(player, character, 0, true);
}

tricot_status tc_scene_move_character(const Player *player, const SceneCharacter *character,
                                      double time) {
    return pose_character(player, character, time, false);
}
