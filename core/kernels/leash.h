/* For each particle of a skinned cloth: its backstop, then its maximum distance, in the substep
 * that the argument names. */
#include "core/kernels/common/access.h"
#include "core/physics/skin.h"

FUNCTION void leash_kernel(Launch launch, uint item) {
    if (world_sleeps() || fetch(skin_limits, item).w == 0.0f || cloth_sleeps(cloth_of(item))) {
        return;
    }
    real part = splat(setting(SETTING_SUBSTEP_FRACTION));
    real done = real_of(splat_word(LAUNCH_ARGUMENT + 1u)) * part;
    vec3 start = load3(target_from, item);
    vec3 travel = minus(load3(target_to, item), start);
    vec3 target = plus_scaled(start, travel, done);
    vec3 normal = direction_of(between(load3(normal_from, item), load3(normal_to, item), done));
    vec3 motion = scaled(travel, part);
    vec3 limits = load3(skin_limits, item);

    Particle particle =
        backstopped(load_particle(item), target, normal, motion, limits.y, limits.z);
    particle = leashed(particle, target, motion, limits.x);
    store3(position, item, particle.position);
    store3(displacement, item, particle.displacement);
}
