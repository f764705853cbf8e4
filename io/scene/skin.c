/* Gives a cloth its skin, and poses its own bones as the steps go by. */
#include "io/scene/field.h"
#include "io/scene/scene.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static tricot_status weigh_bones(const SceneCloth *cloth, const double *built, Influences skin,
                                 tricot_error *error) {
    float *weights = calloc(cloth->particles, sizeof *weights);
    if (!weights) {
        return tc_error_no_memory(error);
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
    return TRICOT_OK;
}

static tricot_status weigh_from_body(const SceneCloth *cloth, double *built, tricot_world *world,
                                     tricot_cloth handle, Influences skin, tricot_error *error) {
    tricot_cloth_info info = {0};
    tricot_status status =
        tc_error_relay(error, world, tricot_cloth_get_info(world, handle, &info, sizeof info));
    const size_t corners = 3 * (size_t)info.triangles;
    const IndexedMesh garment = {.positions = built,
                                 .triangles = calloc(corners + 1, sizeof(uint32_t)),
                                 .vertex_count = cloth->particles,
                                 .triangle_count = info.triangles};
    if (status == TRICOT_OK && !garment.triangles) {
        status = tc_error_no_memory(error);
    } else if (status == TRICOT_OK) {
        status = tc_error_relay(error, world,
                                tricot_cloth_read_indices(world, handle, TRICOT_TOPOLOGY_TRIANGLES,
                                                          garment.triangles, corners));
    }
    if (status == TRICOT_OK &&
        !tc_transfer_weights(&cloth->skin.character->body, cloth->skin.heirs, &garment,
                             cloth->options.pins, cloth->options.pin_count, cloth->skin.smoothing,
                             skin)) {
        status = tc_error_no_memory(error);
    }
    free(garment.triangles);
    return status;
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

static tricot_status weigh(const SceneCloth *cloth, double *built, tricot_world *world,
                           tricot_cloth handle, Influences skin, tricot_error *error) {
    const Influences own = cloth->skin.own;
    if (own.bones) {
        memcpy(skin.bones, own.bones, sizeof *own.bones * INFLUENCES * cloth->particles);
        memcpy(skin.weights, own.weights, sizeof *own.weights * INFLUENCES * cloth->particles);
        return TRICOT_OK;
    }
    const tricot_status status = cloth->skin.bones
                                     ? weigh_bones(cloth, built, skin, error)
                                     : weigh_from_body(cloth, built, world, handle, skin, error);
    return status == TRICOT_OK ? check_weights(cloth, skin, error) : status;
}

static tricot_status bind(const SceneCloth *cloth, double *built, tricot_world *world,
                          tricot_cloth handle, tricot_error *error) {
    const Influences influences = {calloc(cloth->particles, INFLUENCES * sizeof(uint32_t)),
                                   calloc(cloth->particles, INFLUENCES * sizeof(float))};
    float *max_distances = NULL;
    float *backstop_distances = NULL;
    tricot_status status = influences.bones && influences.weights
                               ? weigh(cloth, built, world, handle, influences, error)
                               : tc_error_no_memory(error);
    if (status == TRICOT_OK) {
        status = tc_scene_paint(&cloth->skin.max_distance, cloth, built, &max_distances, error);
    }
    if (status == TRICOT_OK) {
        status = tc_scene_paint(&cloth->skin.backstop_distance, cloth, built, &backstop_distances,
                                error);
    }
    if (status == TRICOT_OK) {
        tricot_skin skin = cloth->skin.options;
        skin.bones = influences.bones;
        skin.weights = influences.weights;
        skin.max_distances = max_distances;
        skin.backstop_distances = backstop_distances;
        status = tc_error_relay(error, world, tricot_cloth_set_skin(world, handle, &skin));
    }
    free(influences.bones);
    free(influences.weights);
    free(max_distances);
    free(backstop_distances);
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

typedef tricot_status (*PoseBones)(tricot_world *, tricot_cloth, const double *, uint32_t);

static tricot_status pose_bones(PoseBones pose, const SceneSkin *skin, tricot_world *world,
                                tricot_cloth handle, double time, tricot_error *error) {
    Affine *matrices = matrices_at(skin, time);
    if (!matrices) {
        return tc_error_no_memory(error);
    }
    const tricot_status status =
        pose(world, handle, (const double *)matrices, skin->options.bone_count);
    free(matrices);
    return tc_error_relay(error, world, status);
}

tricot_status tc_scene_set_skin(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                tricot_error *error) {
    if (cloth->skin.options.bone_count == 0) {
        return TRICOT_OK;
    }
    double *built = NULL;
    tricot_status status = tc_scene_read_field(world, handle, TRICOT_FIELD_POSITIONS,
                                               3 * (size_t)cloth->particles, &built, error);
    if (status == TRICOT_OK) {
        status = bind(cloth, built, world, handle, error);
    }
    free(built);
    return status == TRICOT_OK
               ? pose_bones(tricot_cloth_set_bones, &cloth->skin, world, handle, 0, error)
               : status;
}

tricot_status tc_scene_move_bones(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                  double time, tricot_error *error) {
    return cloth->skin.bones
               ? pose_bones(tricot_cloth_move_bones, &cloth->skin, world, handle, time, error)
               : TRICOT_OK;
}
