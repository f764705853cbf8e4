/* `swept_particles`, on only the particles that are struck. */
#include "core/features/swept_colliders/kernels/swept_particles.h"
#include "cpu_ref/wide/compaction.h"

static void cull_swept_particles(Launch launch, uint first, uint vectors, mask *wanted) {
    for (uint k = 0; k < vectors; k++) {
        wanted[k] = load_word(impacted, first + k * LANES) != 0u;
    }
}

static void compacted_swept_particles(Launch launch, word slots, mask live) {
    const Particle met = answer_impacts(launch, gather_model(slots, live),
                                        gather_word(impacted, slots), gather_particle(slots));
    scatter3_where(live, position, slots, met.position);
    scatter3_where(live, displacement, slots, met.displacement);
    scatter_where(live, impacted, slots, splat_word(0u));
}

FUNCTION void swept_particles_override(Launch launch, uint first, uint end) {
    run_compacted(launch, first, end, cull_swept_particles, compacted_swept_particles);
}
