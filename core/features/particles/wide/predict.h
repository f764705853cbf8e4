/* `predict`, in batches. */
#include "core/features/particles/wide/batch.h"

FUNCTION Particle read_predicted(Launch launch, const void *store, size_t k, uint item) {
    (void)store, (void)k;
    return load_particle(item);
}

FUNCTION void write_predicted(Launch launch, const void *store, size_t k, uint item, vec3 moved) {
    (void)store, (void)k;
    store3(displacement, item, moved);
}

FUNCTION void predict_override(Launch launch, uint32_t first, uint32_t end) {
    Prediction batch;
    Particle particles[PREDICTED_VECTORS];
    for (; first < end && !cloth_sleeps(cloth_of(first)); first += batch.count * LANES) {
        list_items(&batch, first, end, LANES);
        batch.coasting = coasting_of(launch, cloth_of(first));
        predict_batch(launch, &batch, particles, NULL, read_predicted, write_predicted);
    }
}
