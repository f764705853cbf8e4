/* A collider, and where it is through a step. */
#ifndef TRICOT_COLLIDERS_POSES_H
#define TRICOT_COLLIDERS_POSES_H

#include "core/device/transfer.h"
#include "core/features/colliders/mesh.h"
#include "core/world/group.h"

typedef struct {
    tricot_collider id;
    Group *group;
    tricot_collider_options options; /* its pose is the one last set; it owns its planes */
    ColliderMesh *mesh;              /* which holds the arrays of the options, or NULL */
    ColliderMesh *hull;              /* the edges of a box or a convex solid, or NULL */
    Pose pose;
    Pose target;
} Collider;

/* What it has in the buffers of meshes, or NULL. */
static inline ColliderMesh *triangles_of(const Collider *collider) {
    return collider->mesh ? collider->mesh : collider->hull;
}

/* NULL unless it has one. */
static inline Skin *collider_skin(const Collider *collider) {
    return collider->mesh ? collider->mesh->skin : NULL;
}

static inline bool collider_moves(const Collider *collider) {
    return !same_pose(collider->pose, collider->target) ||
           (collider->mesh && collider->mesh->moving) || tc_skin_moves(collider_skin(collider));
}

Pose tc_interpolate_pose(Pose from, Pose to, double t);

/* Its least radius of curvature: 0 if it is always swept, and ENDLESS if it never is. */
double tc_sharpness(const Collider *collider);
/* Round all that it can touch in a step that goes `portion` of the way. */
Aabb tc_collider_aabb(const Collider *collider, double portion);

/* Writes a group's colliders' records and poses, for a step that goes `portion` of the way. */
void tc_put_poses(Writer *out, const Collider *colliders, uint32_t count, double portion);

#endif
