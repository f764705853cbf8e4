/* For each particle of a skinned cloth: applies its backstop, then its maximum distance, both as
 * frictionless colliders that move with its target (docs/characters.md, Skins). */
#include "core/features/skinning/kernels/target.h"

/* Keeps a particle outside a sphere that lies `behind` its target. `motion` is the target's. */
FUNCTION Particle backstopped(Particle particle, vec3 target, vec3 normal, vec3 motion, real behind,
                              real radius) {
    vec3 offset = plus_scaled(offset_from(target, particle), normal, behind + radius);
    real depth = radius - root(squared(offset));
    return collided(particle, direction_of(offset), depth, motion, splat(0.0f), splat(ENDLESS));
}

/* Keeps a particle within `furthest` of its target, as the inside of a smooth sphere would. */
FUNCTION Particle within_max_distance(Particle particle, vec3 target, vec3 motion, real furthest) {
    vec3 offset = offset_from(target, particle);
    real inverse = inverse_length(offset);
    return collided(particle, scaled(offset, 0.0f - inverse), squared(offset) * inverse - furthest,
                    motion, splat(0.0f), splat(ENDLESS));
}

FUNCTION void max_distance_kernel(Launch launch, uint item) {
    if (cloth_sleeps(cloth_of(item))) {
        return;
    }
    uint skinned = item + OFFSET_TO_SKINNED;
    real done = time_after(launch, ARGUMENT_SUBSTEP);
    Target target = target_at(launch, skinned, done);
    SkinLimits limits = as_skin_limits(load4(skin_limits, skinned));
    real furthest = limits.max_distance *
                    choose(limits.max_distance < ENDLESS,
                           splat(cloth_value(cloth_of(item), CLOTH_DISTANCE_SCALE)), splat(1.0f));

    /* Each limit leaves alone the lanes that fail its test, so the tests only spare roots. */
    Particle particle = load_particle(item);
    bool has_backstop = any_lane(limits.backstop_radius > 0.0f);
    if (has_backstop) {
        vec3 normal =
            direction_of(lerp3(load3(normal_from, skinned), load3(normal_to, skinned), done));
        particle = backstopped(particle, target.place, normal, target.motion,
                               limits.backstop_distance, limits.backstop_radius);
    }
    bool at_limit =
        any_lane(squared(offset_from(target.place, particle)) >= 0.999f * furthest * furthest);
    if (at_limit) {
        particle = within_max_distance(particle, target.place, target.motion, furthest);
    }
    if (has_backstop || at_limit) {
        store3(position, item, particle.position);
        store3(displacement, item, particle.displacement);
    }
}
