/* predict_kernel for a batch of vectors, wherever their particles are kept.
 *
 * A reciprocal root is a chain of ten dependent operations, too long for a processor to overlap
 * with the next vector's by itself. So each part of the kernel is a short loop of its own, and the
 * roots are taken several abreast. */
#ifndef TRICOT_PARTICLES_WIDE_BATCH_H
#define TRICOT_PARTICLES_WIDE_BATCH_H

#include "core/features/particles/kernels/predict.h"

#include <stddef.h>

#define PREDICTED_VECTORS 16u
#define ROOTS_ABREAST 4u
#define ROLLED _Pragma("GCC unroll 1")

typedef struct {
    Coasting coasting;
    uint count;
    uint items[PREDICTED_VECTORS];
    vec3 offsets[PREDICTED_VECTORS]; /* from the anchors of the tethers in hand */
    real values[PREDICTED_VECTORS];  /* their squares, and then the tethers' pulls */
} Prediction;

FUNCTION void take_tether(Launch launch, Prediction *batch, size_t k, uint rank,
                          Particle particle) {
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

FUNCTION void apply_pull(const Prediction *batch, size_t k, Particle *particle) {
    particle->displacement =
        minus_scaled(particle->displacement, batch->offsets[k], batch->values[k]);
}

/* The caller sets the coasting, the count and the items, which are of one cloth that is awake. If
 * the particles are kept elsewhere, `read` brings those of vector `k` and `write` takes their
 * displacements back. Both are constants, and so are inlined. */
FUNCTION void predict_batch(Launch launch, Prediction *restrict batch, Particle *restrict particles,
                            const void *store,
                            Particle (*read)(Launch, const void *store, size_t k, uint item),
                            void (*write)(Launch, const void *store, size_t k, uint item, vec3)) {
    const uint tethers = tether_count(launch, cloth_of(batch->items[0]));
    const size_t count = batch->count;
    ROLLED for (size_t k = 0; k < count; k++) {
        const uint item = batch->items[k];
        const Particle particle = coast(launch, item, batch->coasting,
                                        read ? read(launch, store, k, item) : particles[k]);
        if (read) {
            particles[k].position = particle.position;
        }
        particles[k].displacement = particle.displacement;
        if (tethers > 0) {
            take_tether(launch, batch, k, tethers, particle);
        }
    }
    if (tethers == FAR_TETHER) {
        find_pulls(launch, batch, FAR_TETHER);
        ROLLED for (size_t k = 0; k < count; k++) {
            apply_pull(batch, k, &particles[k]);
            take_tether(launch, batch, k, 1, particles[k]);
        }
    }
    if (tethers > 0) {
        find_pulls(launch, batch, 1);
    }
    ROLLED for (size_t k = 0; k < count; k++) {
        if (tethers > 0) {
            apply_pull(batch, k, &particles[k]);
        }
        if (write) {
            write(launch, store, k, batch->items[k], particles[k].displacement);
        }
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
