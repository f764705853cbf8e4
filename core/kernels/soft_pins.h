/* For each pin: if it is soft, draws its particle towards it. */
#include "core/kernels/common/access.h"

FUNCTION void soft_pins_kernel(Launch launch, uint item) {
    real stiffness = load(pin_stiffness, item);
    if (world_sleeps() || stiffness == 0.0f) {
        return;
    }
    uint slot = load_word(pin_slot, item);
    Particle particle = load_particle(slot);
    vec3 closed = zero3();
    if (has_flag(LAUNCH_RECALL)) {
        closed = load3(pin_closure, item);
    }
    vec3 closure = soft_pin_closure(particle, load3(anchor, item), stiffness, closed);
    store3(pin_closure, item, plus(closed, closure));
    store3(displacement, slot, minus(particle.displacement, closure));
}
