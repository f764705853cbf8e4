/* Gives a cloth its skin, and poses the bones as the steps go by. */
#include "io/scene/field.h"
#include "io/scene/scene.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    INFLUENCES = 4, /* bones that one particle follows */
    MATRIX_VALUES = 12
};

typedef struct SkinArrays {
    uint32_t *bones;
    float *weights;
    float *max_distances;
    float *backstop_distances;
} SkinArrays;

static size_t particle_at(Selection selection, uint32_t i) {
    return selection.particles ? selection.particles[i] : i;
}

/* The value of entry `i` of the selection, whose particle is built at `position`. */
static float painted(const Paint *paint, uint32_t i, const double position[3]) {
    if (paint->list || paint->ends[0] == paint->ends[1]) {
        return (float)(paint->list ? paint->list[i] : paint->ends[0]);
    }
    double along = 0;
    double square = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double span = paint->to[axis] - paint->from[axis];
        along += span * (position[axis] - paint->from[axis]);
        square += span * span;
    }
    const double fraction = fmin(fmax(along / square, 0), 1);
    return (float)((1 - fraction) * paint->ends[0] + fraction * paint->ends[1]);
}

/* NULL stands for a paint that is not given. */
static const float *paint_cloth(const SceneCloth *cloth, const Paint *paint,
                                const double *positions, float *values) {
    for (uint32_t i = 0; paint->given && i < cloth->vertices; i++) {
        const size_t particle = particle_at(every_vertex(cloth), i);
        values[particle] = painted(paint, i, positions + 3 * particle);
    }
    return paint->given ? values : NULL;
}

/* A particle keeps its strongest bones. One that is selected twice, as a welded one is, counts
 * once. */
static void offer_bone(uint32_t bone, float weight, uint32_t *bones, float *weights) {
    int slot = 0;
    for (int i = 0; i < INFLUENCES; i++) {
        if (bones[i] == bone && weights[i] > 0) {
            weights[i] = weight;
            return;
        }
        slot = weights[i] < weights[slot] ? i : slot;
    }
    if (weight > weights[slot]) {
        bones[slot] = bone;
        weights[slot] = weight;
    }
}

static tricot_status weigh(const SceneCloth *cloth, const double *positions,
                           const SkinArrays *arrays, tricot_error *error) {
    for (uint32_t index = 0; index < cloth->skin.options.bone_count; index++) {
        const SceneBone *bone = &cloth->skin.bones[index];
        for (uint32_t i = 0; i < bone->selection.count; i++) {
            const size_t particle = particle_at(bone->selection, i);
            offer_bone(index, painted(&bone->weight, i, positions + 3 * particle),
                       arrays->bones + INFLUENCES * particle,
                       arrays->weights + INFLUENCES * particle);
        }
    }
    for (uint32_t vertex = 0; vertex < cloth->vertices; vertex++) {
        const float *weights =
            arrays->weights + INFLUENCES * particle_at(every_vertex(cloth), vertex);
        if (weights[0] + weights[1] + weights[2] + weights[3] == 0) {
            return tc_error_set(error, TRICOT_ERROR_FORMAT,
                                "skin.bones: none gives particle %" PRIu32 " a weight", vertex);
        }
    }
    return TRICOT_OK;
}

static tricot_status bind(const SceneCloth *cloth, const double *positions, tricot_world *world,
                          tricot_cloth handle, tricot_error *error) {
    const size_t count = cloth->particles;
    const SkinArrays arrays = {calloc(count, INFLUENCES * sizeof(uint32_t)),
                               calloc(count, INFLUENCES * sizeof(float)),
                               calloc(count, sizeof(float)), calloc(count, sizeof(float))};
    tricot_status status = TRICOT_ERROR_MEMORY;
    if (arrays.bones && arrays.weights && arrays.max_distances && arrays.backstop_distances) {
        status = weigh(cloth, positions, &arrays, error);
    } else {
        tc_error_no_memory(error);
    }
    if (status == TRICOT_OK) {
        tricot_skin skin = cloth->skin.options;
        skin.bones = arrays.bones;
        skin.weights = arrays.weights;
        skin.max_distances =
            paint_cloth(cloth, &cloth->skin.max_distance, positions, arrays.max_distances);
        skin.backstop_distances = paint_cloth(cloth, &cloth->skin.backstop_distance, positions,
                                              arrays.backstop_distances);
        status = tc_error_relay(error, world, tricot_cloth_set_skin(world, handle, &skin));
    }
    free(arrays.bones);
    free(arrays.weights);
    free(arrays.max_distances);
    free(arrays.backstop_distances);
    return status;
}

static void bone_matrix(const Motion *motion, double time, double matrix[MATRIX_VALUES]) {
    static const double zero[3] = {0, 0, 0};
    Pose turn = {.rotation = {0, 0, 0, 1}};
    double columns[4][3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};
    tc_motion_carry(motion, time, columns[3], turn.rotation);
    for (int axis = 0; axis < 3; axis++) {
        tc_pose_point(&turn, zero, columns[axis], columns[axis]);
    }
    for (int i = 0; i < MATRIX_VALUES; i++) {
        matrix[i] = columns[i % 4][i / 4];
    }
}

typedef tricot_status (*PoseBones)(tricot_world *, tricot_cloth, const double *, uint32_t);

static tricot_status pose_bones(PoseBones pose, const SceneSkin *skin, tricot_world *world,
                                tricot_cloth handle, double time, tricot_error *error) {
    const uint32_t count = skin->options.bone_count;
    if (count == 0) {
        return TRICOT_OK;
    }
    double *matrices = calloc(count, MATRIX_VALUES * sizeof *matrices);
    if (!matrices) {
        return tc_error_no_memory(error);
    }
    for (size_t i = 0; i < count; i++) {
        bone_matrix(&skin->bones[i].motion, time, matrices + MATRIX_VALUES * i);
    }
    const tricot_status status = pose(world, handle, matrices, count);
    free(matrices);
    return tc_error_relay(error, world, status);
}

tricot_status tc_scene_set_skin(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                tricot_error *error) {
    if (cloth->skin.options.bone_count == 0) {
        return TRICOT_OK;
    }
    double *positions = NULL;
    tricot_status status = tc_scene_read_field(world, handle, TRICOT_FIELD_POSITIONS,
                                               3 * (size_t)cloth->particles, &positions, error);
    if (status == TRICOT_OK) {
        status = bind(cloth, positions, world, handle, error);
    }
    free(positions);
    return status == TRICOT_OK
               ? pose_bones(tricot_cloth_set_bones, &cloth->skin, world, handle, 0, error)
               : status;
}

tricot_status tc_scene_move_bones(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                  double time, tricot_error *error) {
    return pose_bones(tricot_cloth_move_bones, &cloth->skin, world, handle, time, error);
}
