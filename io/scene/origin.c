/* Chooses the world's origin for a scene that gives none. */
#include "io/scene/scene.h"

#include <string.h>

/* A garment that is modelled on a standing figure lies within this many metres of its origin. */
static const double NEAR = 2;
/* A chosen origin is a whole number of these metres, so that it prints as it is. */
static const double STEP = 0.125;
/* The library takes none further than this; it says so of a cloth that lies beyond. */
static const double FURTHEST_ORIGIN = 1e9;

/* Of a mesh's triangles as they are scaled and turned, from the cloth's origin. */
static void bound_triangles(const SceneCloth *cloth, double low[3], double high[3]) {
    static const double zero[3] = {0, 0, 0};
    const IndexedMesh *mesh = &cloth->mesh.given;
    Pose turn = {{0}, {0}};
    memcpy(turn.rotation, cloth->options.rotation, sizeof turn.rotation);
    for (size_t i = 0; i < 3 * (size_t)mesh->triangle_count; i++) {
        double point[3];
        tc_pose_point(&turn, zero, mesh->positions + 3 * (size_t)mesh->triangles[i], point);
        for (int axis = 0; axis < 3; axis++) {
            const double value = cloth->mesh.scale * point[axis];
            low[axis] = i == 0 ? value : fmin(low[axis], value);
            high[axis] = i == 0 ? value : fmax(high[axis], value);
        }
    }
}

void tc_scene_choose_origin(tricot_scene *scene) {
    const SceneCloth *cloth = &scene->cloths[0];
    double low[3] = {0};
    double high[3] = {0};
    bound_triangles(cloth, low, high); /* a grid has none, and is centred on its origin */
    double middle[3];
    bool far_away = false;
    bool in_range = true;
    for (int axis = 0; axis < 3; axis++) {
        far_away = far_away || low[axis] > NEAR || high[axis] < -NEAR;
        const double exact = cloth->options.origin[axis] + (low[axis] + high[axis]) / 2;
        middle[axis] = STEP * round(exact / STEP) + 0.0;
        in_range = in_range && fabs(middle[axis]) <= FURTHEST_ORIGIN;
    }
    memcpy(scene->origin, far_away && in_range ? middle : cloth->options.origin, sizeof middle);
}
