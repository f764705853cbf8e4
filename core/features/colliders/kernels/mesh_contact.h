/* For each particle: resolves its contact with each mesh collider in turn. */
#include "core/features/colliders/kernels/meshes.h"

/* The search radius includes the particle's motion relative to the mesh, so it cannot tunnel in. */
FUNCTION Particle meet_mesh(Launch launch, uint item, uint collider, Particle particle) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    vec3 relative = minus(particle.displacement, pose_motion(launch, pose, offset));
    real range = max_real(load(radius, item), splat(collider_value(collider, COLLIDER_DEPTH))) +
                 (root(squared(relative)) + collider_value(collider, COLLIDER_FLOW));
    range = choose(load(inverse_mass, item) > 0.0f, range, splat(0.0f));
    MeshPoint nearest = mesh_point(launch, collider, ARGUMENT_SUBSTEP, offset, range);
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
    if (cloth_sleeps(cloth_of(item))) {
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
