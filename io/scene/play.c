/* Plays a character's clips, and moves its colliders and the cloths that it wears. */
#include "io/scene/scene.h"
#include "support/error.h"

#include <stdlib.h>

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

Transform tc_scene_place_capsule(const SceneCollider *capsule, const Affine *matrices) {
    Transform pose = tc_affine_split(&matrices[capsule->joint]);
    tc_affine_point(&matrices[capsule->joint], capsule->centre, pose.position);
    return pose;
}

static tricot_status move_skin(const Character *body, const Affine *matrices, tricot_world *world,
                               tricot_collider handle, tricot_error *error) {
    const size_t count = 3 * (size_t)body->mesh.vertex_count;
    float *vertices = calloc(count, sizeof *vertices);
    if (!vertices) {
        return tc_error_no_memory(error);
    }
    tc_character_deform(body, matrices, vertices);
    const tricot_status status = tricot_collider_move_vertices(world, handle, vertices, count);
    free(vertices);
    return tc_error_relay(error, world, status);
}

static tricot_status move_colliders(const tricot_scene *scene, const SceneCharacter *character,
                                    const Affine *matrices, tricot_world *world,
                                    tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < character->collider_count && status == TRICOT_OK; i++) {
        const SceneCollider *collider = &character->colliders[i];
        const tricot_collider handle =
            tricot_world_collider_at(world, (uint32_t)(collider - scene->colliders));
        if (collider->options.shape == TRICOT_SHAPE_MESH) {
            status = move_skin(&character->body, matrices, world, handle, error);
        } else {
            const Transform pose = tc_scene_place_capsule(collider, matrices);
            status = tc_error_relay(
                error, world, tricot_collider_move(world, handle, pose.position, pose.rotation));
        }
    }
    return status;
}

tricot_status tc_scene_move_character(const tricot_scene *scene, const SceneCharacter *character,
                                      tricot_world *world, double time, tricot_error *error) {
    Affine *matrices = tc_scene_pose_character(character, time);
    if (!matrices) {
        return tc_error_no_memory(error);
    }
    tricot_status status = move_colliders(scene, character, matrices, world, error);
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        if (scene->cloths[i].skin.character == character) {
            status = tricot_cloth_move_bones(world, tricot_world_cloth_at(world, i),
                                             (const double *)matrices, character->body.joint_count);
            tc_error_relay(error, world, status);
        }
    }
    free(matrices);
    return status;
}
