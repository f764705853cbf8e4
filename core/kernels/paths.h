/* For each particle: foresees a straight path through the step, and clears the step's notes. */
#include "core/kernels/common/access.h"

FUNCTION void paths_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Particle particle = load_particle(item);
    store3(path_start, item, particle.position);
    store3(path_end, item,
           plus_scaled(particle.position, particle.displacement,
                       splat(2.0f * setting(SETTING_HALF_SUBSTEPS))));
    store3(heading, item, particle.position);
    store(loaded_mobility, item, splat(0.0f));
    store_word(paired, item, splat_word(0u));
    store_word(cut_stamp, item, splat_word(0u));
}
