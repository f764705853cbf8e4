/* Prediction for BATCH vectors at once.
 *
 * One vector's reciprocal root is a chain of a dozen dependent operations, too long for a processor
 * to overlap with the next vector's by itself. These take several vectors through each part of the
 * kernel side by side. */
#ifndef TRICOT_CPU_WIDE_BATCHES_H
#define TRICOT_CPU_WIDE_BATCHES_H

#include "cpu_ref/fusion.h"

#define BATCH 4u
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a declarator takes none */
#define EACH_VECTOR(k) _Pragma("GCC unroll 4") for (uint k = 0; k < BATCH; k++)

FUNCTION vec3 anchors_of(Launch launch, const uint *pins) {
    return xyz(gather_few(BUFFER(anchor), *(const loose_word *)pins, pins[0]));
}

FUNCTION void tether_batch(Launch launch, const uint *pins, const float *lengths, const uint *items,
                           Particle *particles) {
    vec3 anchors[BATCH];
    EACH_VECTOR(k) {
        anchors[k] = anchors_of(launch, pins + items[k]);
    }
    EACH_VECTOR(k) {
        particles[k].displacement =
            tethered(particles[k], anchors[k], *(const loose_real *)(lengths + items[k]));
    }
}

/* predict_kernel on loaded particles of one cloth, which is awake. */
FUNCTION void predict_batch(Launch launch, const uint *items, Particle *particles) {
    const scalar tethers = cloth_value(cloth_of(items[0]), CLOTH_TETHERS);
    EACH_VECTOR(k) {
        particles[k] = coasted(launch, items[k], particles[k]);
    }
    if (has_flag(LAUNCH_FIRST)) {
        EACH_VECTOR(k) {
            store3(previous, items[k], particles[k].position);
        }
    }
    if (tethers > 1) {
        tether_batch(launch, BUFFER(far_pin), BUFFER(far_length), items, particles);
    }
    if (tethers > 0) {
        tether_batch(launch, BUFFER(near_pin), BUFFER(near_length), items, particles);
    }
}

static void predict_batches(const Bindings *bindings, uint32_t first, uint32_t end) {
    const Bindings local = *bindings;
    Launch launch = &local;
    uint item = first;
    while (item < end) {
        const uint last = item + BATCH * LANES - 1;
        if (last >= end || cloth_of(item) != cloth_of(last) || cloth_sleeps(cloth_of(item))) {
            predict_range(bindings, item, item + LANES);
            item += LANES;
            continue;
        }
        uint items[BATCH];
        Particle particles[BATCH];
        EACH_VECTOR(k) {
            items[k] = item + k * LANES;
            particles[k] = load_particle(items[k]);
        }
        predict_batch(launch, items, particles);
        EACH_VECTOR(k) {
            store3(displacement, items[k], particles[k].displacement);
        }
        item = last + 1;
    }
}

#endif
