/* For each particle: inertia and gravity, then its pin or its tethers (docs/physics.md,
 * Prediction). */
#include "core/features/pins/kernels/tethers.h"

/* Verlet's prediction. The step's first substep also notes where the particle began. */
FUNCTION Particle coast(Launch launch, uint item, Particle particle) {
    if (has_flag(LAUNCH_FIRST)) {
        store3(previous, item, particle.position);
    }
    vec3 moved = plus_scaled(fetch3(settings, SETTING_FALL), particle.displacement,
                             splat(setting(SETTING_DECAY)));
    return make_particle(particle.position,
                         choose3(load(inverse_mass, item) > 0.0f, moved, zero3()));
}

FUNCTION void predict_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (cloth_sleeps(cloth)) {
        return;
    }
    Particle particle = coast(launch, item, load_particle(item));
    LOOP for (uint rank = tether_count(launch, cloth); rank > 0u; rank--) {
        vec3 offset = offset_from(tether_anchor(launch, rank, item), particle);
        real pull = tether_pull(link_length(offset), tether_length(launch, rank, item));
        particle.displacement = minus_scaled(particle.displacement, offset, pull);
    }
    store3(displacement, item, particle.displacement);
}
