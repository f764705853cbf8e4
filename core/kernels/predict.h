/* For each particle: inertia and gravity, then its pin or its two tethers. */
#include "core/kernels/common/access.h"

FUNCTION Particle predict_particle(Launch launch, uint item, Particle particle) {
    uint cloth = cloth_of(item);
    Particle moved = particle;
    if (!cloth_sleeps(cloth)) {
        if (has_flag(LAUNCH_FIRST)) {
            store3(previous, item, particle.position);
        }
        moved.displacement = predicted(particle.displacement, splat(setting(SETTING_DECAY)),
                                       fetch3(settings, SETTING_FALL), load(inverse_mass, item));
        scalar tethers = cloth_value(cloth, CLOTH_TETHERS);
        if (tethers > 1.0f) {
            moved.displacement =
                tethered(moved, gather3(anchor, load_word(far_pin, item)), load(far_length, item));
        }
        if (tethers > 0.0f) {
            moved.displacement = tethered(moved, gather3(anchor, load_word(near_pin, item)),
                                          load(near_length, item));
        }
    }
    return moved;
}

FUNCTION void predict_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Particle moved = predict_particle(launch, item, load_particle(item));
    store3(displacement, item, moved.displacement);
}
