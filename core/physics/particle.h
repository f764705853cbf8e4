/* A particle in displacement form, and what moves it on its own: inertia, tethers and soft pins. */
#ifndef TRICOT_PHYSICS_PARTICLE_H
#define TRICOT_PHYSICS_PARTICLE_H

#include "core/physics/vector.h"

/* Constraints correct the displacement and leave the position until the substep ends. Velocity is
 * the displacement over h, so it keeps its precision far from the origin. */
typedef struct {
    vec3 position;
    vec3 displacement;
} Particle;

FUNCTION Particle make_particle(vec3 position, vec3 displacement) {
    Particle particle;
    particle.position = position;
    particle.displacement = displacement;
    return particle;
}

/* From where `a` is heading to where `b` is. Like terms are subtracted first, for precision. */
FUNCTION vec3 reach(Particle a, Particle b) {
    return plus(minus(b.position, a.position), minus(b.displacement, a.displacement));
}

/* From a fixed place to where the particle is heading. */
FUNCTION vec3 offset_from(vec3 place, Particle particle) {
    return plus(minus(particle.position, place), particle.displacement);
}

/* Verlet's prediction; `fall` is the acceleration times h^2. */
FUNCTION vec3 predicted(vec3 displacement, real decay, vec3 fall, real inverse_mass) {
    return choose3(inverse_mass > 0.0f, plus_scaled(fall, displacement, decay), zero3());
}

/* The displacement that keeps a particle within `longest` of an anchor. */
FUNCTION vec3 tethered(Particle particle, vec3 anchor, real longest) {
    vec3 offset = offset_from(anchor, particle);
    real excess = positive_part(1.0f - longest * inverse_length(offset));
    return minus_scaled(particle.displacement, offset, excess);
}

/* XPBD for a spring of no length: how far to move towards the anchor, given what earlier
 * iterations have closed. `stiffness` is w / (w + compliance / h^2). */
FUNCTION vec3 soft_pin_closure(Particle particle, vec3 anchor, real stiffness, vec3 closed) {
    return minus_scaled(scaled(offset_from(anchor, particle), stiffness), closed, 1.0f - stiffness);
}

FUNCTION Particle committed(Particle particle) {
    vec3 displacement = snapped3(particle.displacement);
    return make_particle(plus(particle.position, displacement), displacement);
}

#endif
