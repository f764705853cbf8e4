/* predict_kernel for a batch of vectors, wherever their particles are kept.
 *
 * A reciprocal root is a chain of ten dependent operations, too long for a processor to overlap
 * with the next vector's by itself. So each part of the kernel is a short loop of its own, and the
 * roots are taken several abreast. */
#ifndef TRICOT_PARTICLES_WIDE_BATCH_H
#define TRICOT_PARTICLES_WIDE_BATCH_H

#include "core/features/particles/kernels/predict.h"

#define PREDICTED_VECTORS 16u
#define ROOTS_ABREAST 4u
#define ROLLED _Pragma("GCC unroll 1")

typedef struct {
    uint count;
    uint items[PREDICTED_VECTORS];
    Particle particles[PREDICTED_VECTORS];
    vec3 offsets[PREDICTED_VECTORS]; /* from the anchors of the tethers in hand */
    real values[PREDICTED_VECTORS];  /* their squares, and then the tethers' pulls */
} Prediction;

FUNCTION void take_tether(Launch launch, Prediction *batch, uint k, uint rank, Particle particle) {
    const vec3 offset = offset_from(tether_anchor(launch, rank, batch->items[k]), particle);
    batch->offsets[k] = offset;
    batch->values[k] = squared(offset);
}

FUNCTION void find_pulls(Launch launch, Prediction *batch, uint rank) {
    for (uint k = batch->count; k % ROOTS_ABREAST != 0; k++) {
        batch->items[k] = batch->items[0];
        batch->values[k] = splat(1.0f);
    }
    ROLLED for (size_t first = 0; first < batch->count; first += ROOTS_ABREAST) {
        _Pragma("GCC unroll 4") for (size_t k = 0; k < ROOTS_ABREAST; k++) {
            batch->values[first + k] =
                tether_pull(length_from_square(batch->values[first + k]),
                            tether_length(launch, rank, batch->items[first + k]));
        }
    }
}

FUNCTION vec3 pulled(const Prediction *batch, uint k) {
    return minus_scaled(batch->particles[k].displacement, batch->offsets[k], batch->values[k]);
}

/* The caller sets the count and the items, which are of one cloth that is awake. `read` gives the
 * particles of vector `k`, and `write` takes their displacements; both are constants, and so are
 * inlined. */
FUNCTION void predict_batch(Launch launch, Prediction *batch, const void *store,
                            Particle (*read)(Launch, const void *store, uint k, uint item),
                            void (*write)(Launch, const void *store, uint k, uint item, vec3)) {
    const uint tethers = tether_count(launch, cloth_of(batch->items[0]));
    const uint count = batch->count;
    ROLLED for (uint k = 0; k < count; k++) {
        const uint item = batch->items[k];
        const Particle particle = coast(launch, item, read(launch, store, k, item));
        batch->particles[k] = particle;
        if (tethers > 0) {
            take_tether(launch, batch, k, tethers, particle);
        }
    }
    if (tethers == FAR_TETHER) {
        find_pulls(launch, batch, FAR_TETHER);
        ROLLED for (uint k = 0; k < count; k++) {
            batch->particles[k].displacement = pulled(batch, k);
            take_tether(launch, batch, k, 1, batch->particles[k]);
        }
    }
    if (tethers > 0) {
        find_pulls(launch, batch, 1);
    }
    ROLLED for (uint k = 0; k < count; k++) {
        write(launch, store, k, batch->items[k],
              tethers > 0 ? pulled(batch, k) : batch->particles[k].displacement);
    }
}

/* Starts a batch of items that lie `stride` apart, from `first` up to at most `end`. */
FUNCTION void list_items(Prediction *batch, uint first, uint end, uint stride) {
    const uint left = (end - first) / stride;
    batch->count = left < PREDICTED_VECTORS ? left : PREDICTED_VECTORS;
    for (uint k = 0; k < PREDICTED_VECTORS; k++) {
        batch->items[k] = first + k * stride;
    }
}

#endif
