/* For each particle: applies its painted damping, and then the limit on speed. */
#include "core/lang/access.h"

FUNCTION void damp_kernel(Launch launch, uint item) {
    vec3 damped = scaled(load3(displacement, item), load(particle_decay, item));
    real allowed = cloth_value(cloth_of(item), CLOTH_MAX_TRAVEL) * inverse_length(damped);
    store3(displacement, item, snapped3(scaled(damped, min_real(allowed, splat(1.0f)))));
}
