/* Culls a run of particles against their cloth's colliders, one collider at a time, so that its
 * constants are loaded once. */
#ifndef TRICOT_COLLIDERS_WIDE_NEAR_COLLIDERS_H
#define TRICOT_COLLIDERS_WIDE_NEAR_COLLIDERS_H

#include "core/features/colliders/kernels/convex_touch.h"
#include "cpu_ref/wide/compaction.h"

typedef struct {
    uint vectors;
    Particle particles[CULLED_VECTORS];
    real radius, path; /* the greatest in each lane */
} CulledRun;

/* Loads the particles, and wants those that the cloth's list of colliders does not answer for: any
 * that leaves its reach, or that lags. */
FUNCTION void begin_culling(Launch launch, uint first, uint vectors, CulledRun *run, mask *wanted) {
    real widest = splat(0.0f);
    real furthest = splat(0.0f);
    for (uint k = 0, item = first; k < vectors; k++, item += LANES) {
        ParticleModel model = load_model(item);
        model.cloth = cloth_of(first);
        const Particle particle = run->particles[k] = load_particle(item);
        widest = max_real(model.radius, widest);
        furthest = max_real(taxicab_length(particle.displacement), furthest);
        wanted[k] = path_leaves_reach(launch, model, particle);
        if (has_flag(LAUNCH_LAGGED)) {
            wanted[k] |= squared(load3(lag, item)) > 0.0f;
        }
    }
    run->vectors = vectors;
    run->radius = widest;
    run->path = furthest;
}

FUNCTION void want_within(Launch launch, const CulledRun *run, uint collider, uint shape, real near,
                          mask *wanted) {
    for (uint k = 0, vectors = run->vectors; k < vectors; k++) {
        wanted[k] |= ends_within(launch, collider, shape, run->particles[k], near);
    }
}

/* One gap serves the whole run. A capsule's has room for rounding, so that it lets through all that
 * may_touch_convex does. The commonest shapes get loops of their own. */
FUNCTION void want_near_convex(Launch launch, const CulledRun *run, uint collider, mask *wanted) {
    const uint shape = shape_of_collider(launch, collider);
    const real near = culling_gap(launch, collider, run->radius, run->path);
    if (shape == SHAPE_SPHERE) {
        want_within(launch, run, collider, SHAPE_SPHERE, near, wanted);
    } else if (shape == SHAPE_CAPSULE) {
        const scalar size =
            collider_value(collider, COLLIDER_RADIUS) + collider_value(collider, COLLIDER_LENGTH);
        want_within(launch, run, collider, SHAPE_CAPSULE, near + 1e-5f * (near + size), wanted);
    } else {
        want_within(launch, run, collider, shape, near, wanted);
    }
}

/* Drops rigid pins and padding, unless they may have a lag to make up. */
FUNCTION void end_culling(Launch launch, uint first, uint vectors, mask *wanted) {
    for (uint k = 0; k < vectors && !has_flag(LAUNCH_LAGGED); k++) {
        wanted[k] &= is_movable(load_model(first + k * LANES));
    }
}

FUNCTION void store_compacted(Launch launch, ParticleModel model, Particle particle) {
    scatter3_where(model.live, position, model.slot, particle.position);
    scatter3_where(model.live, displacement, model.slot, particle.displacement);
}

#endif
