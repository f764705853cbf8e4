/* Colliders as the kernels see them: pose, signed distance and friction at the end of a substep
 * (docs/solids.md). */
#ifndef TRICOT_COLLIDERS_COLLIDERS_H
#define TRICOT_COLLIDERS_COLLIDERS_H

#include "core/features/colliders/constants.h"
#include "core/features/colliders/kernels/shapes.h"
#include "core/lang/aabb.h"
#include "core/lang/access.h"

#define collider_value(collider, field) fetch(colliders, (field) + COLLIDER_FIELDS * (collider))

/* A cloth meets only its group's colliders, which lie from the first of these up to the second. */
#define first_collider(cloth) ((uint)cloth_value(cloth, CLOTH_FIRST_COLLIDER))
#define collider_end(cloth) ((uint)cloth_value(cloth, CLOTH_COLLIDER_END))

FUNCTION uint pose_of(Launch launch, uint collider, uint substep) {
    return ((uint)collider_value(collider, COLLIDER_FIRST_POSE) + substep) * POSE_FIELDS;
}

FUNCTION uint shape_of_collider(Launch launch, uint collider) {
    return (uint)collider_value(collider, COLLIDER_SHAPE);
}

/* The furthest that its surface moves in a substep. */
#define substep_travel(collider)                                                                   \
    (collider_value(collider, COLLIDER_TRAVEL) * setting(SETTING_SUBSTEP_FRACTION))

FUNCTION bool is_mesh(Launch launch, uint collider) {
    return shape_of_collider(launch, collider) == SHAPE_MESH;
}

/* Of a collider that is no plane: whether it is a sphere or a capsule. */
FUNCTION bool is_round_collider(Launch launch, uint collider) {
    return shape_of_collider(launch, collider) <= SHAPE_CAPSULE;
}

FUNCTION vec3 into_pose(Launch launch, uint pose, vec3 outside) {
    return make3(dot3(outside, fetch3(poses, pose + POSE_X)),
                 dot3(outside, fetch3(poses, pose + POSE_Y)),
                 dot3(outside, fetch3(poses, pose + POSE_Z)));
}

FUNCTION vec3 out_of_pose(Launch launch, uint pose, vec3 inside) {
    vec3 along_x = scaled(fetch3(poses, pose + POSE_X), inside.x);
    return plus_scaled(plus_scaled(along_x, fetch3(poses, pose + POSE_Y), inside.y),
                       fetch3(poses, pose + POSE_Z), inside.z);
}

/* How far the collider's point that is now at `offset` has moved in the substep. */
FUNCTION vec3 pose_motion(Launch launch, uint pose, vec3 offset) {
    vec4 turn =
        extended(fetch3(poses, pose + POSE_TURN), splat(fetch(poses, pose + POSE_TURN + 3u)));
    return surface_motion(offset, fetch3(poses, pose + POSE_TRAVEL), turn);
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
    vec3 framed = into_pose(launch, pose, offset);
    Surface surface;
    if (shape_of_collider(launch, collider) == SHAPE_BOX) {
        surface =
            box_surface(framed, fetch3(colliders, COLLIDER_EXTENTS + COLLIDER_FIELDS * collider));
    } else {
        surface = convex_surface(launch, collider, framed);
    }
    return make_surface(out_of_pose(launch, pose, surface.normal), surface.gap);
}

/* `offset` is from the pose's centre. */
FUNCTION Surface collider_surface(Launch launch, uint collider, uint pose, vec3 offset) {
    uint shape = shape_of_collider(launch, collider);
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

/* Of a sphere or a capsule that is `margin` larger all round. */
FUNCTION real collider_power(Launch launch, uint collider, vec3 axis, vec3 offset, real margin) {
    return capsule_power(offset, axis, splat(collider_value(collider, COLLIDER_LENGTH)),
                         collider_value(collider, COLLIDER_RADIUS) + margin,
                         splat(collider_value(collider, COLLIDER_TAPER)),
                         splat(collider_value(collider, COLLIDER_LEAN)));
}

/* The one that is set for the two surfaces, or else the collider's. */
FUNCTION real collider_friction(Launch launch, uint cloth, uint collider) {
    uint pair = (uint)cloth_value(cloth, CLOTH_SURFACE) * SURFACES +
                (uint)collider_value(collider, COLLIDER_SURFACE);
    real paired = splat(fetch(frictions, pair));
    return choose(paired < 0.0f, splat(collider_value(collider, COLLIDER_FRICTION)), paired);
}

FUNCTION bool collider_meets(Launch launch, uint cloth, uint collider) {
    return ((uint)collider_value(collider, COLLIDER_MASK) &
            (uint)cloth_value(cloth, CLOTH_CATEGORY)) != 0u;
}

FUNCTION bool is_swept_for(Launch launch, uint cloth, uint collider) {
    return collider_value(collider, COLLIDER_SHARPNESS) < cloth_value(cloth, CLOTH_SWEPT_RADIUS);
}

FUNCTION Aabb collider_aabb(Launch launch, uint collider) {
    return make_aabb(fetch3(colliders, COLLIDER_LOW + COLLIDER_FIELDS * collider),
                     fetch3(colliders, COLLIDER_HIGH + COLLIDER_FIELDS * collider));
}

/* How far a particle's position may be lifted out of a solid in a substep. A quick lift would
 * stretch the cloth, which then throws itself. Where things move fast already, that is lost in
 * their motion, and the lift has to keep up with it. */
FUNCTION real most_lift(Launch launch, vec3 displacement, vec3 motion) {
    return root(squared(motion) + 0.25f * squared(minus(displacement, motion))) +
           setting(SETTING_LIFT);
}

#endif
