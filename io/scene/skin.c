/* Gives a cloth its skin, and poses its own bones as the steps go by. */
#include "io/mesh/cloth_mesh.h"
#include "io/scene/player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* False if memory ran out. */
static bool weigh_bones(const SceneCloth *cloth, const double *built, Influences skin) {
    float *weights = calloc(cloth->particles, sizeof *weights);
    if (!weights) {
        return false;
    }
    for (uint32_t index = 0; index < cloth->skin.options.bone_count; index++) {
        const SceneBone *bone = &cloth->skin.bones[index];
        for (uint32_t i = 0; i < bone->selection.count; i++) {
            weights[particle_at(bone->selection, i)] = (float)bone->weight.base;
        }
        tc_paint_over(&bone->weight, cloth, built, weights);
        for (uint32_t i = 0; i < bone->selection.count; i++) {
            const size_t particle = particle_at(bone->selection, i);
            tc_offer_bone(skin, particle, index, weights[particle]);
        }
    }
    free(weights);
    return true;
}

static tricot_status check_weights(const SceneCloth *cloth, Influences skin, tricot_error *error) {
    for (uint32_t vertex = 0; vertex < cloth->vertices; vertex++) {
        const float *weights = skin.weights + INFLUENCES * particle_at(every_vertex(cloth), vertex);
        if (weights[0] + weights[1] + weights[2] + weights[3] == 0) {
            return tc_error_set(error, TRICOT_ERROR_FORMAT,
                                "skin.%s: none gives particle %" PRIu32 " a weight",
                                cloth->skin.bones ? "bones" : "joints", vertex);
        }
    }
    return TRICOT_OK;
}

/* A cloth in its starting shape, with its weights. */
typedef struct Garment {
    IndexedMesh mesh;
    Influences skin;
} Garment;

static void free_garment(Garment *garment) {
    tc_mesh_free(&garment->mesh);
    free(garment->skin.bones);
    free(garment->skin.weights);
}

static tricot_status weigh(const SceneCloth *cloth, const Garment *garment, tricot_error *error) {
    const SceneSkin *given = &cloth->skin;
    const Influences skin = garment->skin;
    if (given->own.bones) {
        memcpy(skin.bones, given->own.bones, sizeof *skin.bones * INFLUENCES * cloth->particles);
        memcpy(skin.weights, given->own.weights,
               sizeof *skin.weights * INFLUENCES * cloth->particles);
        return TRICOT_OK;
    }
    const bool done = given->bones
                          ? weigh_bones(cloth, garment->mesh.positions, skin)
                          : tc_transfer_weights(&given->character->body, given->heirs,
                                                &garment->mesh, cloth->options.pins,
                                                cloth->options.pin_count, given->smoothing, skin);
    return done ? TRICOT_OK : tc_error_no_memory(error);
}

static bool takes_body_weights(const SceneSkin *skin) {
    return skin->character && !skin->own.bones;
}

/* Free it whether or not this succeeds. */
static tricot_status make_garment(const tricot_scene *sewn, const SceneCloth *cloth,
                                  tricot_world *world, tricot_cloth handle, Garment *garment,
                                  tricot_error *error) {
    *garment = (Garment){.skin = {calloc(cloth->particles, INFLUENCES * sizeof(uint32_t)),
                                  calloc(cloth->particles, INFLUENCES * sizeof(float))}};
    if (!garment->skin.bones || !garment->skin.weights) {
        tc_error_no_memory(error);
        return TRICOT_ERROR_MEMORY;
    }
    tricot_status status =
        tc_mesh_of_cloth(world, handle, TRICOT_FIELD_START_POSITIONS, &garment->mesh, error);
    if (status == TRICOT_OK) {
        status = sewn && takes_body_weights(&cloth->skin)
                     ? tc_scene_weigh_panel(sewn, cloth, world, garment->skin, error)
                     : weigh(cloth, garment, error);
    }
    return status == TRICOT_OK ? check_weights(cloth, garment->skin, error) : status;
}

static tricot_status bind(const SceneCloth *cloth, const Garment *garment, tricot_world *world,
                          tricot_cloth handle, tricot_error *error) {
    const Paint *paints[] = {&cloth->skin.max_distance, &cloth->skin.backstop_distance,
                             &cloth->skin.pull};
    float *values[3] = {0};
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < 3 && status == TRICOT_OK; i++) {
        status = tc_scene_paint(paints[i], cloth, garment->mesh.positions, &values[i], error);
    }
    if (status == TRICOT_OK) {
        tricot_skin skin = cloth->skin.options;
        skin.bones = garment->skin.bones;
        skin.weights = garment->skin.weights;
        skin.max_distances = values[0];
        skin.backstop_distances = values[1];
        skin.pulls = values[2];
        status = tc_error_relay(error, world, tricot_cloth_set_skin(world, handle, &skin));
    }
    if (status == TRICOT_OK && cloth->skin.distance_scale != 1) {
        status = tricot_cloth_scale_max_distances(world, handle, cloth->skin.distance_scale);
        tc_error_relay(error, world, status);
    }
    for (size_t i = 0; i < 3; i++) {
        free(values[i]);
    }
    return status;
}

/* From the nearest points of the garment, whose every bone is its own heir. */
static bool weigh_from_garment(const Garment *garment, uint32_t bone_count, const IndexedMesh *mesh,
                               Influences skin) {
    const Character source = {
        .mesh = garment->mesh, .skin = garment->skin, .joint_count = bone_count};
    uint32_t heirs[TRICOT_MAX_BONES];
    for (uint32_t bone = 0; bone < bone_count; bone++) {
        heirs[bone] = bone;
    }
    for (size_t particle = 0; particle < garment->mesh.vertex_count; particle++) {
        tc_normalise_bones(garment->skin, particle);
    }
    return tc_transfer_weights(&source, heirs, mesh, NULL, 0, 0, skin);
}

/* A mesh may cover other panels than its own, so it takes a body's weights where its cloth does. */
tricot_status tc_scene_weigh_mesh(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                  const IndexedMesh *mesh, Influences skin, tricot_error *error) {
    const SceneSkin *given = &cloth->skin;
    if (cloth->has_seams && takes_body_weights(given)) {
        return tc_transfer_weights(&given->character->body, given->heirs, mesh, NULL, 0,
                                   given->smoothing, skin)
                   ? TRICOT_OK
                   : tc_error_no_memory(error);
    }
    Garment garment;
    tricot_status status = make_garment(NULL, cloth, world, handle, &garment, error);
    if (status == TRICOT_OK &&
        !weigh_from_garment(&garment, given->options.bone_count, mesh, skin)) {
        status = tc_error_no_memory(error);
    }
    free_garment(&garment);
    return status;
}

/* In new memory, or NULL. */
static Affine *matrices_at(const SceneSkin *skin, double time) {
    if (skin->character) {
        return tc_scene_pose_character(skin->character, time);
    }
    Affine *matrices = calloc(skin->options.bone_count, sizeof *matrices);
    for (size_t i = 0; matrices && i < skin->options.bone_count; i++) {
        matrices[i] = tc_motion_matrix(&skin->bones[i].motion, time);
    }
    return matrices;
}

tricot_status tc_scene_set_skin(const tricot_scene *sewn, const SceneCloth *cloth,
                                tricot_world *world, tricot_cloth handle, tricot_error *error) {
    const uint32_t count = cloth->skin.options.bone_count;
    if (count == 0) {
        return TRICOT_OK;
    }
    Garment garment;
    tricot_status status = make_garment(sewn, cloth, world, handle, &garment, error);
    status = status == TRICOT_OK ? bind(cloth, &garment, world, handle, error) : status;
    free_garment(&garment);
    Affine *matrices = matrices_at(&cloth->skin, 0);
    if (status == TRICOT_OK) {
        status = matrices ? tc_error_relay(error, world,
                                           tricot_cloth_set_bones(world, handle,
                                                                  (const double *)matrices, count))
                          : tc_error_no_memory(error);
    }
    free(matrices);
    return status;
}

tricot_status tc_scene_move_bones(const Player *player, const SceneCloth *cloth, double time) {
    if (!cloth->skin.bones) {
        return TRICOT_OK;
    }
    const uint32_t count = cloth->skin.options.bone_count;
    Affine *matrices = matrices_at(&cloth->skin, time);
    if (!matrices) {
        return tc_error_no_memory(player->error);
    }
    shift_matrices(player, matrices, count);
    const tricot_status status = tricot_cloth_move_bones(player->world, cloth_handle(player, cloth),
                                                         (const double *)matrices, count);
    free(matrices);
    return relay(player, status);
}
