/* For each node of a coarse level: notes where its particle is heading, and starts from the coarser
 * level's corrections. */
#include "core/kernels/common/inherit.h"

FUNCTION void coarse_nodes_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    word slot = load_word(node_slot, item);
    Particle particle = gather_particle(slot);
    vec4 weights = load4(node_weights, item);
    vec3 shift = inherited_shift(launch, load_corners(node_parents, item), weights);
    store3(node_start, item, plus(particle.position, particle.displacement));
    store3(node_shift, item, choose3(weights.x > 0.0f, snapped3(shift), zero3()));
}
