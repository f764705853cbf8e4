/* For each particle of a world with mesh colliders: meets each collider in reach in turn. */
#include "core/features/colliders/kernels/convex_touch.h"
#include "core/features/colliders/kernels/lag.h"
#include "core/features/colliders/kernels/mesh_crossing.h"

/* A path that is turned aside by one face may go through the next, as in the corner of a bucket. So
 * it is tested again, and the last time it sticks. */
#define MESH_ROUNDS 3u

/* The nearest point, unless the particle's path goes through a triangle on its way. */
FUNCTION Crossing mesh_point_on_path(Launch launch, uint item, uint collider, Meeting meeting,
                                     mask live) {
    Particle particle = meeting.particle;
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    vec3 place = into_pose(launch, pose, offset);
    vec3 relative =
        into_pose(launch, pose,
                  minus(offset_from(meeting.start, particle), pose_motion(launch, pose, offset)));
    real travel = root(squared(relative)) + collider_value(collider, COLLIDER_FLOW);
    real range = max_real(2.0f * touching_gap(collider, item),
                          splat(collider_value(collider, COLLIDER_DEPTH)));
    MeshPoint nearest = nearest_point(launch, collider, ARGUMENT_SUBSTEP, place,
                                      choose(live, range + travel, splat(0.0f)));
    Crossing crossing = first_crossing(launch, collider, ARGUMENT_SUBSTEP, minus(place, relative),
                                       place, live & (magnitude(nearest.surface.gap) <= travel));
    mask crosses = crossing.time <= 1.0f;
    crossing.through.surface =
        make_surface(choose3(crosses, crossing.through.surface.normal, nearest.surface.normal),
                     choose(crosses, crossing.through.surface.gap, nearest.surface.gap));
    crossing.through.flow = choose3(crosses, crossing.through.flow, nearest.flow);
    return crossing;
}

FUNCTION Meeting meet_mesh(Launch launch, uint item, Reach reach, Meeting meeting) {
    uint collider = reach.collider;
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    Meeting met = meeting;
    mask open = can_touch(reach, item);
    LOOP for (uint round = 1u; round <= MESH_ROUNDS && any_lane(open); round++) {
        Crossing found = mesh_point_on_path(launch, item, collider, met, open);
        Surface surface = found.through.surface;
        real depth = depth_if_near(surface.gap, touching_gap(collider, item), open);
        open = open & (found.time <= 1.0f);
        if (any_lane(depth > -ENDLESS)) {
            Touch touch = touch_at(launch, item, collider,
                                   offset_from(fetch3(poses, pose + POSE_CENTRE), met.particle),
                                   out_of_pose(launch, pose, surface.normal), depth);
            touch.motion = plus(touch.motion, out_of_pose(launch, pose, found.through.flow));
            if (round == MESH_ROUNDS) {
                touch.friction = choose(open, splat(1e9f), touch.friction);
            }
            met = meet(launch, item, met, touch);
            open = open & negated(was_squeezed(met));
        }
    }
    return met;
}

FUNCTION void mesh_contact_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (cloth_sleeps(cloth)) {
        return;
    }
    Meeting meeting = begin_meeting(from_lag(launch, item, load_particle(item)));
    mask strayed = particle_strays(launch, item, meeting.particle);
    LOOP for (Reach reach = first_in_reach(cloth, strayed); reach.collider < collider_count(launch);
              reach = next_in_reach(cloth, reach, strayed)) {
        if (is_mesh(launch, reach.collider)) {
            meeting = meet_mesh(launch, item, reach, meeting);
        } else {
            meeting = meet_convex(launch, item, reach, meeting);
        }
    }
    Particle met = made_up(launch, item, load_particle(item), meeting.particle);
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
