/* Prediction for BATCH vectors at once.
 *
 * One vector's reciprocal root is a chain of a dozen dependent operations, too long for a processor
 * to overlap with the next vector's by itself. So several vectors go through each part of the
 * kernel side by side. */
#ifndef TRICOT_PARTICLES_WIDE_PREDICT_H
#define TRICOT_PARTICLES_WIDE_PREDICT_H

#include "core/features/particles/kernels/predict.h"

#define BATCH 4u
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator takes none */
#define EACH_VECTOR(k) _Pragma("GCC unroll 4") for (uint k = 0; k < BATCH; k++)

/* predict_kernel on loaded particles of one cloth. */
FUNCTION void predict_batch(Launch launch, uint cloth, const uint *items, Particle *particles) {
    if (cloth_sleeps(cloth)) {
        return;
    }
    EACH_VECTOR(k) {
        particles[k] = coast(launch, items[k], particles[k]);
    }
    /* With a constant rank, no branch comes between the vectors' chains. */
    _Pragma("GCC unroll 2") for (uint rank = FAR_TETHER; rank > 0u; rank--) {
        if (rank > tether_count(launch, cloth)) {
            continue;
        }
        /* Keeps the particles in memory, and so leaves the registers to the chains. */
        __asm__("" : "+m"(*(Particle(*)[BATCH])particles));
        vec3 anchors[BATCH];
        EACH_VECTOR(k) {
            anchors[k] = tether_anchor(launch, rank, items[k]);
        }
        EACH_VECTOR(k) {
            particles[k].displacement =
                tethered(particles[k], anchors[k], tether_length(launch, rank, items[k]));
        }
    }
}

FUNCTION void predict_override(Launch launch, uint32_t first, uint32_t end) {
    const uint cloth = cloth_of(first);
    uint item = first;
    for (; item + BATCH * LANES <= end && !cloth_sleeps(cloth); item += BATCH * LANES) {
        uint items[BATCH];
        Particle particles[BATCH];
        EACH_VECTOR(k) {
            items[k] = item + k * LANES;
            particles[k] = load_particle(items[k]);
        }
        predict_batch(launch, cloth, items, particles);
        EACH_VECTOR(k) {
            store3(displacement, items[k], particles[k].displacement);
        }
    }
    for (; item < end; item += LANES) {
        predict_kernel(launch, item);
    }
}

#endif
