/* For each particle: predicts a straight path through the step at its present velocity, and resets
 * what contact and CCD keep for a step. */
#include "core/lang/access.h"

FUNCTION void predict_paths_kernel(Launch launch, uint item) {
    Particle particle = load_particle(item);
    store3(path_start, item, particle.position);
    store3(path_end, item,
           plus_scaled(particle.position, particle.displacement,
                       splat(2.0f * setting(SETTING_HALF_SUBSTEPS))));
    store3(end_position, item, particle.position);
    store(loaded_inverse_mass, item, splat(0.0f));
    store3(kept_motion, item, zero3());
    store_word(held_in, item, splat_word(0u));
    store_word(paired, item, splat_word(0u));
    store_word(clamp_stamp, item, splat_word(0u));
}
