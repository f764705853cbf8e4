/* A triangle's impact on a sphere or a capsule.
 *
 * It also gives a separating plane, which touches the collider's core and faces the triangle as the
 * substep begins. Corners that all stay in front of it keep the core from passing through. */
#ifndef TRICOT_SWEPT_COLLIDERS_CAPSULE_IMPACT_H
#define TRICOT_SWEPT_COLLIDERS_CAPSULE_IMPACT_H

#include "core/features/swept_colliders/kernels/advancement.h"
#include "core/features/swept_colliders/kernels/impact.h"

/* A push needs a second round if it is over this part of the core's radius, or of half the cloth's
 * longest edge. What one round leaves of a smaller push can wait for the next substep. */
#define GENTLE 0.125f

/* At the end of the substep, from the pose's centre. */
FUNCTION Capsule capsule_of(Launch launch, uint collider, uint pose) {
    real size = splat(collider_value(collider, COLLIDER_RADIUS));
    real axis_length = splat(collider_value(collider, COLLIDER_LENGTH));
    return make_capsule(extended(zero3(), size),
                        extended(scaled(fetch3(poses, pose + POSE_Y), axis_length),
                                 size + axis_length * collider_value(collider, COLLIDER_TAPER)));
}

/* How its ends move in the substep. */
FUNCTION Capsule capsule_motion_of(Launch launch, uint pose, Capsule end) {
    return make_capsule(extended(fetch3(poses, pose + POSE_TRAVEL), splat(0.0f)),
                        extended(pose_motion(launch, pose, xyz(end.end)), splat(0.0f)));
}

/* Culling: whether the collider can reach a sphere round the triangle's AABB. */
FUNCTION mask may_reach(Launch launch, Aabb box, uint collider) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 halved = scaled(minus(box.high, box.low), splat(0.5f));
    real range = (halved.x + halved.y + halved.z) +
                 (collider_value(collider, COLLIDER_MARGIN) + substep_travel(collider));
    vec3 offset = plus(minus(box.low, fetch3(poses, pose + POSE_CENTRE)), halved);
    return collider_power(launch, collider, fetch3(poses, pose + POSE_Y), offset, range) < 0.0f;
}

FUNCTION Impact capsule_impact(Launch launch, MovingFace face, uint collider, mask asked,
                               Impact so_far) {
    mask near = asked & may_reach(launch, face.box, collider);
    Impact deepest = so_far;
    if (any_lane(near)) {
        uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
        Facet facet = facet_from(fetch3(poses, pose + POSE_CENTRE), face.start);
        Capsule end = capsule_of(launch, collider, pose);
        Capsule capsule_motion = capsule_motion_of(launch, pose, end);
        Capsule capsule = capsule_moved(end, capsule_motion, splat(-1.0f));
        real margin = face.radius + collider_value(collider, COLLIDER_MARGIN);
        bool has_axis = collider_value(collider, COLLIDER_LENGTH) > 0.0f;
        Proximity start = closest_points(facet, capsule, has_axis);
        Proximity hit = time_of_impact(start, facet, face.motion, capsule, capsule_motion, margin,
                                       has_axis, near);
        vec3 carried = on_axis(capsule_motion, hit.along);
        real approach = dot3(hit.normal, minus(carried, at_barycentric(face.motion, hit.weights)));
        real depth = margin - (hit.gap - approach * (1.0f - hit.time));
        Facet predicted = facet_moved(facet, face.motion, splat(1.0f));
        vec3 spot = at_barycentric(facet_moved(facet, face.motion, hit.time), hit.weights);

        Impact impact =
            impact_at(launch, collider, minus_scaled(spot, carried, hit.time - 1.0f), hit.normal);
        impact.pushes = pushes_of(face, hit.weights, depth, approach,
                                  minus(zero3(), clearances(hit, predicted, end)));
        mask struck = (hit.time < 1.0f) & (greatest_part(impact.pushes.corners) > 0.0f);
        impact.pushes.corners = choose3(struck, impact.pushes.corners, zero3());
        impact.rank =
            choose(struck, greatest_part(impact.pushes.corners), 0.0f - magnitude(start.gap));
        impact.hard =
            impact.rank >
            GENTLE * min_real(splat(collider_value(collider, COLLIDER_CORE)),
                              splat(0.25f * cloth_value(OFFSET_CLOTH, CLOTH_SWEPT_RADIUS)));
        impact.separating_normal = start.normal;
        impact.gaps =
            corner_gaps_of(clearances(start, facet, capsule), clearances(start, predicted, end),
                           struck, face.inverse_masses);
        deepest = deeper_of(near, impact, so_far);
    }
    return deepest;
}

#endif
