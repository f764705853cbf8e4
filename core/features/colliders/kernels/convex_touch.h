/* Where a particle touches a convex collider, which is any but a mesh. */
#ifndef TRICOT_COLLIDERS_CONVEX_TOUCH_H
#define TRICOT_COLLIDERS_CONVEX_TOUCH_H

#include "core/features/colliders/kernels/reach.h"
#include "core/features/colliders/kernels/response.h"

#define PARTICLE_ADVANCES 3u

/* CCD of a path that goes by `relative` and ends at `offset`, by conservative advancement. The
 * solid lies behind each tangent plane, so the path is clear until it comes within `near` of that.
 * Returns the plane where it enters, with the end's height over it, or `at_end` if it does not. */
FUNCTION Surface entry_surface(Launch launch, uint collider, uint pose, vec3 offset, vec3 relative,
                               real near, mask asked, Surface at_end) {
    Surface entry = at_end;
    real left = splat(1.0f);
    mask open = asked;
    LOOP for (uint advance = 0u; advance < PARTICLE_ADVANCES && any_lane(open); advance++) {
        Surface here =
            collider_surface(launch, collider, pose, minus_scaled(offset, relative, left));
        real closing = 0.0f - dot3(here.normal, relative);
        real ends_at = here.gap - closing * left;
        open = open & (ends_at < near) & (closing > 0.0f);
        entry = make_surface(choose3(open, here.normal, at_end.normal),
                             choose(open, ends_at, at_end.gap));
        left -=
            choose(open, positive_part(here.gap - near) * reciprocal(positive_part(closing) + TINY),
                   splat(0.0f));
    }
    return entry;
}

/* The gap beyond which a particle is neither near the collider, nor can have gone into it on a
 * `path` of at most this length. */
FUNCTION real culling_gap(Launch launch, uint collider, real own_radius, real path) {
    real relative = path + substep_travel(collider);
    return 2.0f * (own_radius + collider_value(collider, COLLIDER_MARGIN)) +
           choose(relative < collider_value(collider, COLLIDER_CORE), splat(0.0f), relative);
}

/* Whether the particle may end within `near` of the collider. It takes no root. */
FUNCTION mask ends_within(Launch launch, uint collider, uint shape, Particle particle, real near) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    mask within;
    if (shape == SHAPE_PLANE) {
        within = dot3(offset, fetch3(poses, pose + POSE_Y)) < near;
    } else if (shape == SHAPE_SPHERE) {
        real size = collider_value(collider, COLLIDER_RADIUS) + near;
        within = squared(offset) < size * size;
    } else if (shape == SHAPE_CAPSULE) {
        within =
            collider_power(launch, collider, fetch3(poses, pose + POSE_Y), offset, near) < 0.0f;
    } else if (shape == SHAPE_BOX) {
        vec3 extents = fetch3(colliders, COLLIDER_EXTENTS + COLLIDER_FIELDS * collider);
        vec3 framed = into_pose(launch, pose, offset);
        within = aabbs_overlap(widened(make_aabb(minus(zero3(), extents), extents), near),
                               make_aabb(framed, framed));
    } else {
        within = convex_surface(launch, collider, into_pose(launch, pose, offset)).gap < near;
    }
    return within;
}

FUNCTION mask may_touch_convex(Launch launch, ParticleModel model, uint collider,
                               Particle particle) {
    return ends_within(
        launch, collider, shape_of_collider(launch, collider), particle,
        culling_gap(launch, collider, model.radius, taxicab_length(particle.displacement)));
}

FUNCTION Meeting meet_convex(Launch launch, ParticleModel model, uint collider, mask asked,
                             Meeting meeting) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), meeting.particle);
    Surface surface = collider_surface(launch, collider, pose, offset);
    real range = touching_gap(collider, model);
    /* A path that is shorter than this has not been deep in the solid. The bound on its length
     * spares a root. */
    real harmless = max_real(surface.gap - range,
                             max_real(range, splat(collider_value(collider, COLLIDER_CORE))));
    real own = positive_part(harmless - substep_travel(collider));
    mask fast = asked & (squared(meeting.particle.displacement) >= own * own);
    if (any_lane(fast)) {
        vec3 relative = minus(meeting.particle.displacement, pose_motion(launch, pose, offset));
        surface =
            entry_surface(launch, collider, pose, offset, relative, 0.5f * range, fast, surface);
    }
    real depth = depth_if_near(surface.gap, range, asked);
    Meeting met = meeting;
    if (any_lane(depth > -ENDLESS)) {
        met = meet(launch, model, meeting,
                   touch_at(launch, model, collider, offset, surface.normal, depth));
    }
    return met;
}

#endif
