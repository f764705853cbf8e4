/* For each particle of a world with mesh colliders: meets each collider in reach in turn. */
#include "core/features/colliders/kernels/convex_touch.h"
#include "core/features/colliders/kernels/lag.h"
#include "core/features/colliders/kernels/mesh_clearance.h"
#include "core/features/colliders/kernels/mesh_crossing.h"

/* A path that is turned aside by one face may go through the next, as in the corner of a bucket. So
 * it is tested again, and the last time it sticks. */
#define MESH_ROUNDS 3u

/* A particle's path in a substep, in a mesh's own frame. */
typedef struct {
    vec3 end;
    vec3 relative; /* from its start */
} MeshPath;

FUNCTION MeshPath mesh_path(Launch launch, uint collider, vec3 start, Particle particle) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    MeshPath path;
    path.end = into_pose(launch, pose, offset);
    path.relative = into_pose(
        launch, pose, minus(offset_from(start, particle), pose_motion(launch, pose, offset)));
    return path;
}

/* How far from the end of a path of length `travel` the mesh is searched. A shell has no depth, and
 * is searched further than contact needs, to leave a clearance that lasts. */
FUNCTION real search_range(Launch launch, ParticleModel model, uint collider, real travel) {
    real near = 2.0f * touching_gap(collider, model);
    real range = max_real(near, splat(collider_value(collider, COLLIDER_DEPTH))) + travel;
    if (is_two_sided(launch, collider)) {
        range = range * 2.0f;
    }
    return range;
}

/* Culling, before any search: by the mesh's AABB, and by the particle's clearance. */
FUNCTION mask may_touch_mesh(Launch launch, ParticleModel model, uint collider, MeshPath path,
                             Clearance clearance) {
    real travel = taxicab_length(path.relative) + collider_value(collider, COLLIDER_FLOW);
    real range = search_range(launch, model, collider, travel);
    Aabb box = fetch_mesh_aabb((uint)collider_value(collider, COLLIDER_MESH_ROOT));
    return (squared_from_aabb(box, path.end) * LEAST_SCORE < range * range) &
           negated(is_clear(launch, collider, clearance, path.end,
                            2.0f * touching_gap(collider, model) + travel));
}

/* The nearest point, unless the particle's path goes through a triangle on its way. */
FUNCTION Crossing mesh_point_on_path(Launch launch, ParticleModel model, uint collider,
                                     MeshPath path, Clearance clearance, mask live) {
    real travel = root(squared(path.relative)) + collider_value(collider, COLLIDER_FLOW);
    real range = search_range(launch, model, collider, travel);
    real bound =
        min_real(range * range, score_bound(launch, collider, clearance.node, path.end, live));
    word leaf = nearest_leaf(launch, collider, ARGUMENT_SUBSTEP, path.end,
                             choose(live, bound, splat(0.0f)));
    MeshPoint nearest = nearest_point(launch, collider, ARGUMENT_SUBSTEP, path.end, leaf);
    keep_clearance(launch, model, collider, clearance, path.end, leaf,
                   min_real(nearest.surface.gap, range), live);
    Crossing crossing =
        first_crossing(launch, collider, ARGUMENT_SUBSTEP, minus(path.end, path.relative), path.end,
                       live & (magnitude(nearest.surface.gap) <= travel));
    mask crosses = crossing.time <= 1.0f;
    crossing.through.surface =
        make_surface(choose3(crosses, crossing.through.surface.normal, nearest.surface.normal),
                     choose(crosses, crossing.through.surface.gap, nearest.surface.gap));
    crossing.through.flow = choose3(crosses, crossing.through.flow, nearest.flow);
    return crossing;
}

/* A ridge may lift a particle through a face, such as that of the opposite pad of a gripper. So its
 * path starts before that lift, which is taken back if it leads into a face that the path crosses.
 * Returns what to take back. */
FUNCTION vec3 lift_through(Launch launch, ParticleModel model, vec3 normal, mask crosses) {
    vec3 lift = zero3();
    if (any_lane(crosses)) {
        lift = gather3(swept_lift, model.slot);
        mask through = crosses & (dot3(lift, normal) < 0.0f);
        scatter3_where(through, swept_lift, model.slot, zero3());
        lift = choose3(through, lift, zero3());
    }
    return lift;
}

/* A mesh may be met in several rounds, and a squeeze must take back the lifts of them all. */
FUNCTION Meeting meet_face(Launch launch, ParticleModel model, Meeting before, Touch touch) {
    Meeting met = meet(launch, model, before, touch);
    mask again =
        (before.deepest.collider == touch.collider) & (touch.depth <= before.deepest.depth);
    vec3 lift = minus(met.particle.position, before.particle.position);
    met.lifted += choose(again, dot3(lift, before.deepest.normal), splat(0.0f));
    return met;
}

FUNCTION Meeting meet_mesh(Launch launch, ParticleModel model, uint collider, mask asked,
                           Meeting meeting) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    Meeting met = meeting;
    mask open = asked;
    LOOP for (uint round = 1u; round <= MESH_ROUNDS && any_lane(open); round++) {
        MeshPath path = mesh_path(launch, collider, met.start, met.particle);
        Clearance clearance = gather_clearance(model.slot);
        open = open & may_touch_mesh(launch, model, collider, path, clearance);
        if (!any_lane(open)) {
            break;
        }
        Crossing found = mesh_point_on_path(launch, model, collider, path, clearance, open);
        vec3 normal = out_of_pose(launch, pose, found.through.surface.normal);
        vec3 lift = lift_through(launch, model, normal, open & (found.time <= 1.0f));
        met.particle.position = minus(met.particle.position, lift);
        met.deepest.depth += dot3(lift, met.deepest.normal);
        real depth = depth_if_near(found.through.surface.gap - dot3(lift, normal),
                                   touching_gap(collider, model), open);
        open = open & (found.time <= 1.0f) & (depth > -ENDLESS);
        if (any_lane(depth > -ENDLESS)) {
            Touch touch = touch_at(launch, model, collider,
                                   offset_from(fetch3(poses, pose + POSE_CENTRE), met.particle),
                                   normal, depth);
            touch.motion = plus(touch.motion, out_of_pose(launch, pose, found.through.flow));
            if (round == MESH_ROUNDS) {
                touch.friction = choose(open, splat(1e9f), touch.friction);
            }
            met = meet_face(launch, model, met, touch);
            open = open & negated(was_squeezed(met));
        }
    }
    return met;
}

FUNCTION Particle meet_with_meshes(Launch launch, ParticleModel model, Particle particle) {
    Meeting meeting = begin_meeting(from_lag(launch, model, particle));
    meeting.start = minus(meeting.start, gather3(swept_lift, model.slot));
    mask escaped = particle_leaves_reach(launch, model, meeting.particle);
    LOOP for (Reach reach = first_in_reach(model.cloth, escaped);
              reach.collider < collider_end(model.cloth);
              reach = next_in_reach(model.cloth, reach, escaped)) {
        mask asked = reach.lanes & is_movable(model);
        if (is_mesh(launch, reach.collider)) {
            meeting = meet_mesh(launch, model, reach.collider, asked, meeting);
        } else {
            asked = asked & may_touch_convex(launch, model, reach.collider, meeting.particle);
            if (any_lane(asked)) {
                meeting = meet_convex(launch, model, reach.collider, asked, meeting);
            }
        }
    }
    scatter3_where(model.live, swept_lift, model.slot, zero3());
    return made_up(launch, model, particle, meeting.particle);
}

FUNCTION void mesh_contact_kernel(Launch launch, uint item) {
    if (cloth_sleeps(cloth_of(item))) {
        return;
    }
    expire_clearance(launch, item);
    Particle met = meet_with_meshes(launch, load_model(item), load_particle(item));
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
