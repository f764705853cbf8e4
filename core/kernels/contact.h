/* For each particle: meets each collider in turn, as posed in the substep that the argument names.
 */
#include "core/kernels/common/colliders.h"
#include "core/physics/contact.h"

FUNCTION real collider_friction(Launch launch, uint cloth, uint collider) {
    uint pair = (uint)cloth_value(cloth, CLOTH_SURFACE) * SURFACES +
                (uint)collider_value(collider, COLLIDER_SURFACE);
    real paired = splat(fetch(frictions, pair));
    return choose(paired < 0.0f, splat(collider_value(collider, COLLIDER_FRICTION)), paired);
}

FUNCTION Particle meet_collider(Launch launch, uint item, uint collider, Particle particle) {
    uint pose = pose_of(launch, collider, LAUNCH_ARGUMENT);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    Surface surface = collider_surface(launch, collider, pose, offset);
    real depth =
        choose(load(inverse_mass, item) > 0.0f, load(radius, item) - surface.gap, splat(0.0f));
    Particle met = particle;
    if (any_lane(depth > 0.0f)) {
        vec4 turn =
            extended(fetch3(poses, pose + POSE_TURN), splat(fetch(poses, pose + POSE_TURN + 3u)));
        vec3 carried = surface_motion(plus_scaled(offset, surface.normal, depth),
                                      fetch3(poses, pose + POSE_TRAVEL), turn);
        met = collided(particle, surface.normal, depth, carried,
                       collider_friction(launch, cloth_of(item), collider));
    }
    return met;
}

FUNCTION Particle contact_particle(Launch launch, uint item, Particle particle) {
    Particle met = particle;
    if (!cloth_sleeps(cloth_of(item))) {
        LOOP for (uint collider = 0u; collider < collider_count(launch); collider++) {
            met = meet_collider(launch, item, collider, met);
        }
    }
    return met;
}

FUNCTION void contact_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Particle met = contact_particle(launch, item, load_particle(item));
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
