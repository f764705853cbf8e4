/* For each pin: if it is soft, draws its particle towards it. */
#include "core/lang/access.h"

/* An XPBD step for a spring of no length: how far the particle's offset from the anchor shrinks.
 * `stiffness` is w / (w + compliance / h^2), and `multiplier` is -w lambda. */
FUNCTION vec3 soft_pin_step(Particle particle, vec3 anchor, real stiffness, vec3 multiplier) {
    return minus_scaled(scaled(offset_from(anchor, particle), stiffness), multiplier,
                        1.0f - stiffness);
}

FUNCTION void soft_pins_kernel(Launch launch, uint item) {
    real stiffness = load(pin_stiffness, item);
    if (stiffness == 0.0f) {
        return;
    }
    uint slot = load_word(pin_slot, item);
    Particle particle = load_particle(slot);
    vec3 multiplier = zero3();
    if (has_flag(LAUNCH_RECALL)) {
        multiplier = load3(pin_multiplier, item);
    }
    vec3 change = soft_pin_step(particle, load3(anchor, item), stiffness, multiplier);
    store3(pin_multiplier, item, plus(multiplier, change));
    store3(displacement, slot, minus(particle.displacement, change));
}
