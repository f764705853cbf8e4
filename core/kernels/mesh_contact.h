/* For each particle: meets each mesh collider, as it is in the substep that the argument names. */
#include "core/kernels/common/meeting.h"
#include "core/kernels/common/meshes.h"

/* The search reaches as deep as the substep can have brought the particle, so none tunnels in. */
FUNCTION Particle meet_mesh(Launch launch, uint item, uint collider, Particle particle) {
    uint pose = pose_of(launch, collider, LAUNCH_ARGUMENT);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    vec3 relative = minus(particle.displacement, pose_motion(launch, pose, offset));
    real range = greater(load(radius, item), splat(collider_value(collider, COLLIDER_DEPTH))) +
                 (root(squared(relative)) + collider_value(collider, COLLIDER_FLOW));
    range = choose(load(inverse_mass, item) > 0.0f, range, splat(0.0f));
    MeshPoint nearest = mesh_point(launch, collider, LAUNCH_ARGUMENT, offset, range);
    real depth = depth_in(nearest.surface, item);
    Particle met = particle;
    if (any_lane(depth > 0.0f)) {
        vec3 normal = nearest.surface.normal;
        vec3 carried = pose_motion(launch, pose, plus_scaled(offset, normal, positive_part(depth)));
        met = collided(particle, normal, positive_part(depth), plus(carried, nearest.flow),
                       collider_friction(launch, cloth_of(item), collider));
    }
    return met;
}

FUNCTION void mesh_contact_kernel(Launch launch, uint item) {
    if (world_sleeps() || cloth_sleeps(cloth_of(item))) {
        return;
    }
    Particle met = load_particle(item);
    LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
        if (is_mesh(launch, collider)) {
            met = meet_mesh(launch, item, collider, met);
        }
    }
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
