/* For each triangle: finds its impact with a swept collider in this substep (docs/contact.md, Swept
 * spheres and capsules). swept_particles then moves the corners.
 *
 * Of several colliders it keeps the one that pushes a corner furthest, or else the nearest. It also
 * gives a separating plane, which touches that collider's core and faces the triangle as the
 * substep begins. Corners that all stay in front of it keep the core from passing through. */
#include "core/features/colliders/kernels/colliders.h"
#include "core/features/swept_colliders/kernels/advancement.h"

typedef struct {
    vec3 normal; /* at the time of impact */
    ImpactPushes pushes;
    ImpactSurface surface;
    vec3 separating_normal; /* zero if no collider is near */
    vec3 gaps;              /* how far each corner may move towards that plane */
} Impact;

/* At the end of the substep, from the pose's centre. */
FUNCTION Capsule capsule_of(Launch launch, uint collider, uint pose) {
    real size = splat(collider_value(collider, COLLIDER_RADIUS));
    real axis_length = splat(collider_value(collider, COLLIDER_LENGTH));
    return make_capsule(extended(zero3(), size),
                        extended(scaled(fetch3(poses, pose + POSE_Y), axis_length),
                                 size + axis_length * collider_value(collider, COLLIDER_TAPER)));
}

/* The broad phase: whether the capsule can reach a sphere round the triangle's first corner. */
FUNCTION mask may_touch(Facet facet, Facet motion, Capsule capsule, Capsule capsule_motion,
                        real margin) {
    vec3 axis = minus(xyz(capsule.end), xyz(capsule.start));
    real along = dot3(minus(facet.a, xyz(capsule.start)), axis) * reciprocal(squared(axis) + TINY);
    Facet end = facet_moved(facet, motion, splat(1.0f));
    real breadth =
        max_real(max_real(squared(minus(facet.b, facet.a)), squared(minus(facet.c, facet.a))),
                 max_real(squared(minus(end.b, end.a)), squared(minus(end.c, end.a))));
    real travel = max_real(squared(minus(motion.a, xyz(capsule_motion.start))),
                           squared(minus(motion.a, xyz(capsule_motion.end))));
    real range =
        (max_real(capsule.start.w, capsule.end.w) + margin) + (root(breadth) + root(travel));
    return squared(minus(facet.a, on_axis(capsule, clamp01(along)))) < range * range;
}

FUNCTION Impact deeper_impact(Launch launch, Triangle at, uint collider, Impact so_far) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    Facet facet = facet_from(fetch3(poses, pose + POSE_CENTRE), gather_facet(position, at));
    Facet motion = gather_facet(displacement, at);
    Capsule end = capsule_of(launch, collider, pose);
    Capsule capsule_motion =
        make_capsule(extended(pose_motion(launch, pose, zero3()), splat(0.0f)),
                     extended(pose_motion(launch, pose, xyz(end.end)), splat(0.0f)));
    Capsule capsule = capsule_moved(end, capsule_motion, splat(-1.0f));
    real margin =
        min_real(gather(radius, at.a), min_real(gather(radius, at.b), gather(radius, at.c)));
    mask near = (at.a != at.b) & may_touch(facet, motion, capsule, capsule_motion, margin);

    Impact impact = so_far;
    if (any_lane(near)) {
        bool has_axis = collider_value(collider, COLLIDER_LENGTH) > 0.0f;
        Proximity start = closest_points(facet, capsule, has_axis);
        Proximity hit =
            time_of_impact(start, facet, motion, capsule, capsule_motion, margin, has_axis, near);
        vec3 relative =
            minus(at_barycentric(motion, hit.weights), on_axis(capsule_motion, hit.along));
        real depth = margin - (hit.gap + dot3(hit.normal, relative) * (1.0f - hit.time));
        vec3 inverse_masses = make3(gather(inverse_mass, at.a), gather(inverse_mass, at.b),
                                    gather(inverse_mass, at.c));
        Facet predicted = facet_moved(facet, motion, splat(1.0f));
        vec3 pushes = corner_pushes_of(hit, depth, clearances(hit, predicted, end), inverse_masses);
        real furthest = max_real(pushes.x, max_real(pushes.y, pushes.z));
        mask impacted = (hit.time < 1.0f) & (furthest > 0.0f);
        real rank = choose(impacted, furthest, 0.0f - magnitude(start.gap));
        mask deeper = near & (rank > so_far.pushes.deepest);
        vec3 gaps = corner_gaps_of(clearances(start, facet, capsule),
                                   clearances(start, predicted, end), impacted, inverse_masses);
        vec3 spot = minus_scaled(at_barycentric(facet_moved(facet, motion, hit.time), hit.weights),
                                 on_axis(capsule_motion, hit.along), hit.time - 1.0f);
        word surfaces = truncated(gather_cloth_value(at.cloth, CLOTH_SURFACE)) * SURFACES +
                        (uint)collider_value(collider, COLLIDER_SURFACE);
        real friction = friction_on(launch, collider, gather(frictions, surfaces));
        impact.normal = choose3(deeper, hit.normal, so_far.normal);
        impact.surface.motion =
            choose3(deeper, pose_motion(launch, pose, spot), so_far.surface.motion);
        impact.surface.friction = choose(deeper, friction, so_far.surface.friction);
        impact.pushes.corners = choose3(deeper, pushes, so_far.pushes.corners);
        impact.pushes.deepest = choose(deeper, rank, so_far.pushes.deepest);
        impact.separating_normal = choose3(deeper, start.normal, so_far.separating_normal);
        impact.gaps = choose3(deeper, gaps, so_far.gaps);
    }
    return impact;
}

FUNCTION void swept_faces_kernel(Launch launch, uint item) {
    Triangle at = as_triangle(load_corners(triangle_corners, item));
    Impact impact;
    impact.normal = zero3();
    impact.surface.motion = zero3();
    impact.surface.friction = splat(0.0f);
    impact.pushes.corners = zero3();
    impact.pushes.deepest = splat(-ENDLESS);
    impact.separating_normal = zero3();
    impact.gaps = zero3();
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        if (collider_value(collider, COLLIDER_SWEPT) != 0.0f) {
            impact = deeper_impact(launch, at, collider, impact);
        }
    }
    store3(impact_normal, item, impact.normal);
    store4(impact_surface, item, pack_impact_surface(impact.surface));
    store4(impact_pushes, item, pack_impact_pushes(impact.pushes));
    store3(separating_normal, item, impact.separating_normal);
    store3(separating_gaps, item, impact.gaps);
}
