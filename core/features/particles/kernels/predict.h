/* For each particle: inertia and gravity, then its pin or its tethers (docs/physics.md,
 * Prediction). */
#include "core/features/pins/kernels/tethers.h"

/* What a substep does to a free particle of one cloth. */
typedef struct {
    vec3 fall;
    real decay;
} Coasting;

FUNCTION Coasting coasting_of(Launch launch, uint cloth) {
    Coasting coasting;
    coasting.fall = cloth_fall(cloth);
    coasting.decay = splat(cloth_value(cloth, CLOTH_DECAY));
    return coasting;
}

/* Verlet's prediction. The step's first substep also notes where the particle began. */
FUNCTION Particle coast(Launch launch, uint item, Coasting coasting, Particle particle) {
    if (has_flag(LAUNCH_FIRST)) {
        store3(previous, item, particle.position);
    }
    vec3 moved = plus_scaled(coasting.fall, particle.displacement, coasting.decay);
    return make_particle(particle.position,
                         choose3(load(inverse_mass, item) > 0.0f, moved, zero3()));
}

FUNCTION void predict_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (cloth_sleeps(cloth)) {
        return;
    }
    Particle particle = coast(launch, item, coasting_of(launch, cloth), load_particle(item));
    LOOP for (uint rank = tether_count(launch, cloth); rank > 0u; rank--) {
        vec3 offset = offset_from(tether_anchor(launch, rank, item), particle);
        real pull = tether_pull(link_length(offset), tether_length(launch, rank, item));
        particle.displacement = minus_scaled(particle.displacement, offset, pull);
    }
    store3(displacement, item, particle.displacement);
}
