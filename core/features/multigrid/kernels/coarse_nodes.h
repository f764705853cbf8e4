/* For each node of a coarse level: notes its particle's predicted position, and starts its own
 * correction from those of the next coarser level. */
#include "core/features/multigrid/kernels/prolongation.h"

FUNCTION void coarse_nodes_kernel(Launch launch, uint item) {
    word slot = load_word(node_slot, item);
    Particle particle = gather_particle(slot);
    vec4 weights = load4(node_weights, item);
    vec3 shift = interpolated_shift(launch, load_corners(node_parents, item), weights);
    store3(node_start, item, plus(particle.position, particle.displacement));
    store3(node_shift, item, choose3(weights.x > 0.0f, snapped3(shift), zero3()));
}
