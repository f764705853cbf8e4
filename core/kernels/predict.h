/* For each particle: inertia and gravity, then its pin or its two tethers. */
#include "core/kernels/common/access.h"

FUNCTION Particle coasted(Launch launch, uint item, Particle particle) {
    return make_particle(particle.position,
                         predicted(particle.displacement, splat(setting(SETTING_DECAY)),
                                   fetch3(settings, SETTING_FALL), load(inverse_mass, item)));
}

FUNCTION void predict_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (world_sleeps() || cloth_sleeps(cloth)) {
        return;
    }
    Particle particle = coasted(launch, item, load_particle(item));
    if (has_flag(LAUNCH_FIRST)) {
        store3(previous, item, particle.position);
    }
    if (cloth_value(cloth, CLOTH_TETHERS) > 1.0f) {
        particle.displacement =
            tethered(particle, gather3(anchor, load_word(far_pin, item)), load(far_length, item));
    }
    if (cloth_value(cloth, CLOTH_TETHERS) > 0.0f) {
        particle.displacement =
            tethered(particle, gather3(anchor, load_word(near_pin, item)), load(near_length, item));
    }
    store3(displacement, item, particle.displacement);
}
