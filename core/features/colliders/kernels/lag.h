/* Particles that CCD between triangles has held back (docs/solids.md, Response).
 *
 * That takes back a solid's push, so a thin solid that moves would get past them. Their `lag` leads
 * to where they should have been, on the solid's right side, and their next path starts there. */
#ifndef TRICOT_COLLIDERS_LAG_H
#define TRICOT_COLLIDERS_LAG_H

#include "core/features/colliders/kernels/particle_model.h"

/* The part of a lag that one pass makes up. Lifted all at once, layers would run into each other
 * and be held back again. */
#define MADE_UP 0.125f

/* The path from where the particle should have been to its predicted position. */
FUNCTION Particle from_lag(Launch launch, ParticleModel model, Particle particle) {
    Particle shifted = particle;
    if (has_flag(LAUNCH_LAGGED)) {
        vec3 behind = gather3(lag, model.slot);
        mask lags = squared(behind) > 0.0f;
        shifted = make_particle(
            choose3(lags, plus(particle.position, behind), particle.position),
            choose3(lags, minus(particle.displacement, behind), particle.displacement));
    }
    return shifted;
}

/* Gives the particle what solids did to its path from_lag, which is now `met`. Making up for the
 * lag is a lift, and gives no velocity. */
FUNCTION Particle made_up(Launch launch, ParticleModel model, Particle particle, Particle met) {
    Particle result = met;
    if (has_flag(LAUNCH_LAGGED)) {
        vec3 behind = gather3(lag, model.slot);
        mask lags = squared(behind) > 0.0f;
        Particle shifted = from_lag(launch, model, particle);
        vec3 change = minus(met.displacement, shifted.displacement);
        vec3 regained =
            scaled(behind, clamp01(dot3(change, behind) * reciprocal(squared(behind) + TINY)));
        vec3 owed = plus(minus(met.position, shifted.position), regained);
        result = make_particle(
            choose3(lags, snapped3(plus_scaled(particle.position, owed, splat(MADE_UP))),
                    met.position),
            choose3(lags, plus(particle.displacement, minus(change, regained)), met.displacement));
        scatter3_where(model.live & lags, lag, model.slot,
                       snapped3(scaled(owed, splat(1.0f - MADE_UP))));
    }
    return result;
}

#endif
