/* Culls a run of particles against their cloth's colliders, one collider at a time, so that its
 * constants are loaded once. */
#ifndef TRICOT_COLLIDERS_WIDE_NEAR_COLLIDERS_H
#define TRICOT_COLLIDERS_WIDE_NEAR_COLLIDERS_H

#include "core/features/colliders/kernels/convex_touch.h"
#include "cpu_ref/wide/packing.h"

/* Loads the particles, and wants those that the cloth's list of colliders does not answer for: any
 * that strays out of its reach, or that lags. */
FUNCTION void begin_culling(Launch launch, uint first, uint vectors, Particle *particles,
                            mask *wanted) {
    for (uint k = 0, item = first; k < vectors; k++, item += LANES) {
        particles[k] = load_particle(item);
        wanted[k] = particle_strays(launch, load_model(item), particles[k]);
        if (has_flag(LAUNCH_LAGGED)) {
            wanted[k] |= squared(load3(lag, item)) > 0.0f;
        }
    }
}

FUNCTION void want_near_shape(Launch launch, uint first, uint vectors, uint collider, uint shape,
                              const Particle *particles, mask *restrict wanted) {
    for (uint k = 0; k < vectors; k++) {
        const ParticleModel model = load_model(first + k * LANES);
        wanted[k] |=
            is_movable(model) & may_touch_convex(launch, model, collider, shape, particles[k]);
    }
}

/* The commonest shapes get loops of their own. */
FUNCTION void want_near_convex(Launch launch, uint first, uint vectors, uint collider,
                               const Particle *particles, mask *wanted) {
    const uint shape = shape_of_collider(launch, collider);
    if (shape == SHAPE_SPHERE) {
        want_near_shape(launch, first, vectors, collider, SHAPE_SPHERE, particles, wanted);
    } else if (shape == SHAPE_CAPSULE) {
        want_near_shape(launch, first, vectors, collider, SHAPE_CAPSULE, particles, wanted);
    } else {
        want_near_shape(launch, first, vectors, collider, shape, particles, wanted);
    }
}

FUNCTION void store_packed(Launch launch, ParticleModel model, Particle particle) {
    scatter3_where(model.live, position, model.slot, particle.position);
    scatter3_where(model.live, displacement, model.slot, particle.displacement);
}

#endif
