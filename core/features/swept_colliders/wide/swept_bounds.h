/* `swept_bounds` for a run of particles, one collider at a time, so that their chains overlap. */
#include "core/features/swept_colliders/kernels/bounds.h"
#include "cpu_ref/wide/compaction.h"

FUNCTION void bound_run(Launch launch, uint first, uint vectors) {
    const uint cloth = cloth_of(first);
    Particle particles[CULLED_VECTORS];
    real powers[CULLED_VECTORS];
    for (uint k = 0, item = first; k < vectors; k++, item += LANES) {
        particles[k] = load_particle(item);
        powers[k] = first_power(launch, load_model(item), particles[k]);
    }
    for (Reach reach = first_in_reach(cloth, no_lanes()); reach.collider < collider_end(cloth);
         reach = next_in_reach(cloth, reach, no_lanes())) {
        if (is_swept_for(launch, cloth, reach.collider)) {
            const bool is_round = is_round_collider(launch, reach.collider);
            for (uint k = 0; k < vectors; k++) {
                powers[k] = least_power(launch, load_model(first + k * LANES), reach.collider,
                                        is_round, particles[k], powers[k]);
            }
        }
    }
    for (uint k = 0; k < vectors; k++) {
        store4(swept_bound, first + k * LANES, packed_bound(particles[k], powers[k]));
    }
}

FUNCTION void swept_bounds_override(Launch launch, uint first, uint end) {
    for (uint item = first; item < end && !cloth_sleeps(cloth_of(first));
         item += CULLED_VECTORS * LANES) {
        bound_run(launch, item, batch_size(item, end, CULLED_VECTORS));
    }
}
