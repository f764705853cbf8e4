/* For each triangle: finds the swept collider that pushes it furthest, or else the nearest, in the
 * substep that the argument names. Gives the plane where they first touch, and a wall between them.
 */
#include "core/kernels/common/meeting.h"
#include "core/physics/sweep.h"

typedef struct {
    vec3 normal; /* where they first touch */
    vec4 pushes; /* of each corner along it, and the greatest; without one, minus the distance */
    vec4 carry;  /* the collider's motion there, and the friction */
    vec3 wall;   /* the normal as the substep begins; zero if no collider is near */
    vec3 rooms;  /* how far each corner may sink towards the wall */
} Strike;

/* At the end of the substep, from the pose's centre. */
FUNCTION Rod rod_of(Launch launch, uint collider, uint pose) {
    real size = splat(collider_value(collider, COLLIDER_RADIUS));
    real axis_length = splat(collider_value(collider, COLLIDER_LENGTH));
    return make_rod(extended(zero3(), size),
                    extended(scaled(fetch3(poses, pose + POSE_Y), axis_length),
                             size + axis_length * collider_value(collider, COLLIDER_TAPER)));
}

/* A cheap test, from the triangle's first corner, of whether the two can meet at all. */
FUNCTION mask within_reach(Facet facet, Facet motion, Rod rod, Rod rod_motion, real margin) {
    vec3 axis = minus(xyz(rod.end), xyz(rod.start));
    real along = inner(minus(facet.a, xyz(rod.start)), axis) * reciprocal(squared(axis) + TINY);
    Facet end = facet_moved(facet, motion, splat(1.0f));
    real breadth =
        greater(greater(squared(minus(facet.b, facet.a)), squared(minus(facet.c, facet.a))),
                greater(squared(minus(end.b, end.a)), squared(minus(end.c, end.a))));
    real travel = greater(squared(minus(motion.a, xyz(rod_motion.start))),
                          squared(minus(motion.a, xyz(rod_motion.end))));
    real range = (greater(rod.start.w, rod.end.w) + margin) + (root(breadth) + root(travel));
    return squared(minus(facet.a, on_rod(rod, fraction_of(along)))) < range * range;
}

FUNCTION Strike deeper_strike(Launch launch, Corners at, uint collider, Strike so_far) {
    uint pose = pose_of(launch, collider, LAUNCH_ARGUMENT);
    Facet facet = facet_from(fetch3(poses, pose + POSE_CENTRE), gather_facet(position, at));
    Facet motion = gather_facet(displacement, at);
    Rod end = rod_of(launch, collider, pose);
    Rod rod_motion = make_rod(extended(pose_motion(launch, pose, zero3()), splat(0.0f)),
                              extended(pose_motion(launch, pose, xyz(end.end)), splat(0.0f)));
    Rod rod = rod_moved(end, rod_motion, splat(-1.0f));
    real margin = lesser(gather(radius, at.a), lesser(gather(radius, at.b), gather(radius, at.c)));
    mask near = (at.a != at.b) & within_reach(facet, motion, rod, rod_motion, margin);

    Strike strike = so_far;
    if (any_lane(near)) {
        bool capsule = collider_value(collider, COLLIDER_LENGTH) > 0.0f;
        Approach start = nearest_approach(facet, rod, capsule);
        Approach touch = first_touch(start, facet, motion, rod, rod_motion, margin, capsule, near);
        vec3 relative = minus(on_facet(motion, touch.weights), on_rod(rod_motion, touch.along));
        real depth = margin - (touch.gap + inner(touch.normal, relative) * (1.0f - touch.time));
        vec3 mobility = make3(gather4(rest_position, at.a).w, gather4(rest_position, at.b).w,
                              gather4(rest_position, at.c).w);
        Facet heads_for = facet_moved(facet, motion, splat(1.0f));
        vec3 pushes = corner_pushes_of(touch, depth, clearances(touch, heads_for, end), mobility);
        real furthest = greater(pushes.x, greater(pushes.y, pushes.z));
        mask struck = (touch.time < 1.0f) & (furthest > 0.0f);
        real rank = choose(struck, furthest, 0.0f - magnitude(start.gap));
        mask deeper = near & (rank > so_far.pushes.w);
        vec3 rooms = corner_rooms_of(clearances(start, facet, rod),
                                     clearances(start, heads_for, end), struck, mobility);
        vec3 spot = minus_scaled(on_facet(facet_moved(facet, motion, touch.time), touch.weights),
                                 on_rod(rod_motion, touch.along), touch.time - 1.0f);
        word surfaces = truncated(gather_cloth_value(at.d, CLOTH_SURFACE)) * SURFACES +
                        (uint)collider_value(collider, COLLIDER_SURFACE);
        vec4 carry = extended(pose_motion(launch, pose, spot),
                              friction_on(launch, collider, gather(frictions, surfaces)));
        strike.normal = choose3(deeper, touch.normal, so_far.normal);
        strike.carry = choose4(deeper, carry, so_far.carry);
        strike.pushes = choose4(deeper, extended(pushes, rank), so_far.pushes);
        strike.wall = choose3(deeper, start.normal, so_far.wall);
        strike.rooms = choose3(deeper, rooms, so_far.rooms);
    }
    return strike;
}

FUNCTION void swept_faces_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(triangle_corners, item);
    Strike strike;
    strike.normal = zero3();
    strike.carry = extended(zero3(), splat(0.0f));
    strike.pushes = extended(zero3(), splat(-ENDLESS));
    strike.wall = zero3();
    strike.rooms = zero3();
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        if (collider_value(collider, COLLIDER_SWEPT) != 0.0f) {
            strike = deeper_strike(launch, at, collider, strike);
        }
    }
    store3(strike_normal, item, strike.normal);
    store4(strike_carry, item, strike.carry);
    store4(strike_pushes, item, strike.pushes);
    store3(strike_wall, item, strike.wall);
    store3(strike_rooms, item, strike.rooms);
}
