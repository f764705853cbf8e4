/* For each particle: resolves its contact with each collider in turn, meshes apart. */
#include "core/features/colliders/kernels/colliders.h"

FUNCTION Particle meet_collider(Launch launch, uint item, uint collider, Particle particle) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    Surface surface = collider_surface(launch, collider, pose, offset);
    real depth = depth_in(surface, item);
    Particle met = particle;
    if (any_lane(depth > 0.0f)) {
        vec3 carried = pose_motion(launch, pose, plus_scaled(offset, surface.normal, depth));
        met = collided(particle, surface.normal, depth, carried,
                       collider_friction(launch, cloth_of(item), collider));
    }
    return met;
}

FUNCTION Particle contact_particle(Launch launch, uint item, Particle particle) {
    Particle met = particle;
    if (!cloth_sleeps(cloth_of(item))) {
        LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
            if (!is_mesh(launch, collider)) {
                met = meet_collider(launch, item, collider, met);
            }
        }
    }
    return met;
}

FUNCTION void contact_kernel(Launch launch, uint item) {
    Particle met = contact_particle(launch, item, load_particle(item));
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
