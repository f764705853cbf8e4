/* The surface of a collider at the end of a substep, whatever its shape. */
#ifndef TRICOT_KERNELS_COLLIDERS_H
#define TRICOT_KERNELS_COLLIDERS_H

#include "core/kernels/common/access.h"
#include "core/physics/shapes.h"

#define collider_value(collider, field) fetch(colliders, (field) + COLLIDER_FIELDS * (collider))

FUNCTION uint collider_count(Launch launch) {
    return (uint)setting(SETTING_COLLIDERS);
}

FUNCTION uint pose_of(Launch launch, uint collider, uint substep) {
    return (substep * collider_count(launch) + collider) * POSE_FIELDS;
}

FUNCTION Surface convex_surface(Launch launch, uint collider, vec3 offset) {
    uint first = (uint)collider_value(collider, COLLIDER_FIRST_PLANE);
    uint end = first + (uint)collider_value(collider, COLLIDER_PLANES);
    Surface surface = make_surface(zero3(), splat(-ENDLESS));
    LOOP for (uint plane = first; plane < end; plane++) {
        real height = splat(fetch(planes, 4u * plane + 3u));
        surface = outermost(surface, plane_surface(offset, fetch3(planes, 4u * plane), height));
    }
    return surface;
}

/* Boxes and convex sets are measured in their own frame. */
FUNCTION Surface framed_surface(Launch launch, uint collider, uint pose, vec3 offset) {
    vec3 x = fetch3(poses, pose + POSE_X);
    vec3 y = fetch3(poses, pose + POSE_Y);
    vec3 z = fetch3(poses, pose + POSE_Z);
    vec3 framed = make3(inner(offset, x), inner(offset, y), inner(offset, z));
    Surface surface;
    if ((uint)collider_value(collider, COLLIDER_SHAPE) == SHAPE_BOX) {
        surface =
            box_surface(framed, fetch3(colliders, COLLIDER_EXTENTS + COLLIDER_FIELDS * collider));
    } else {
        surface = convex_surface(launch, collider, framed);
    }
    vec3 n = surface.normal;
    return make_surface(plus_scaled(plus_scaled(scaled(x, n.x), y, n.y), z, n.z), surface.gap);
}

/* `offset` is from the pose's centre. */
FUNCTION Surface collider_surface(Launch launch, uint collider, uint pose, vec3 offset) {
    uint shape = (uint)collider_value(collider, COLLIDER_SHAPE);
    real size = splat(collider_value(collider, COLLIDER_RADIUS));
    Surface surface;
    if (shape == SHAPE_PLANE) {
        surface = plane_surface(offset, fetch3(poses, pose + POSE_Y), splat(0.0f));
    } else if (shape == SHAPE_SPHERE) {
        surface = sphere_surface(offset, size);
    } else if (shape == SHAPE_CAPSULE) {
        surface = capsule_surface(offset, fetch3(poses, pose + POSE_Y),
                                  splat(collider_value(collider, COLLIDER_LENGTH)), size,
                                  splat(collider_value(collider, COLLIDER_TAPER)),
                                  splat(collider_value(collider, COLLIDER_LEAN)));
    } else {
        surface = framed_surface(launch, collider, pose, offset);
    }
    return surface;
}

/* How far a particle's own surface stands off a collider's. */
FUNCTION real clearance(Launch launch, uint item, uint collider, uint substep) {
    uint pose = pose_of(launch, collider, substep);
    vec3 offset = minus(load3(position, item), fetch3(poses, pose + POSE_CENTRE));
    Surface surface = collider_surface(launch, collider, pose, offset);
    return surface.gap - load(radius, item);
}

/* A particle this near a collider lies on it, as far as sleep is concerned. */
#define LYING_CLEARANCE 1e-3f

#endif
