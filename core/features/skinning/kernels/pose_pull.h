/* For each particle of a skinned cloth: draws it towards its target by a critically damped spring,
 * integrated by implicit Euler (docs/characters.md, Equations). */
#include "core/features/skinning/kernels/target.h"

FUNCTION void pose_pull_kernel(Launch launch, uint item) {
    uint skinned = item + OFFSET_TO_SKINNED;
    Target target = target_at(launch, skinned, time_after(launch, ARGUMENT_SUBSTEP));
    SkinLimits limits = as_skin_limits(load4(skin_limits, skinned));
    real rate = limits.pull * cloth_value(cloth_of(item), CLOTH_PULL_SCALE);
    real kept = reciprocal(1.0f + rate);
    real taken = rate * kept;
    Particle particle = load_particle(item);
    vec3 sprung =
        minus_scaled(particle.displacement, offset_from(target.place, particle), taken * taken);
    store3(displacement, item,
           minus_scaled(sprung, minus(particle.displacement, target.motion), 2.0f * taken * kept));
}
