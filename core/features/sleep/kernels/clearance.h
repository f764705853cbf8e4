/* How near a particle stands to a collider of any shape, as sleep needs to know. */
#ifndef TRICOT_SLEEP_CLEARANCE_H
#define TRICOT_SLEEP_CLEARANCE_H

#include "core/features/colliders/kernels/meshes.h"

/* A particle this near a collider lies on it. */
#define LYING_CLEARANCE 1e-3f

/* Whether the particle's own surface is within `margin` of the collider's. A swept collider touches
 * triangles, so it can be a whole edge further from the particles that it holds or hits. */
FUNCTION mask stands_within(Launch launch, uint item, uint collider, uint substep, real margin) {
    uint pose = pose_of(launch, collider, substep);
    vec3 offset = minus(load3(position, item), fetch3(poses, pose + POSE_CENTRE));
    real range = load(radius, item) + margin + collider_value(collider, COLLIDER_MARGIN);
    if (is_swept_for(launch, cloth_of(item), collider)) {
        range += 0.5f * cloth_value(cloth_of(item), CLOTH_SWEPT_RADIUS);
    }
    mask within;
    if (is_mesh(launch, collider)) {
        within = nearest_leaf(launch, collider, substep, into_pose(launch, pose, offset),
                              range * range) != NO_INDEX;
    } else {
        within = collider_surface(launch, collider, pose, offset).gap < range;
    }
    return within;
}

#endif
