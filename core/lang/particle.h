/* A particle in displacement form, and its response to contact (docs/physics.md, Friction). */
#ifndef TRICOT_LANG_PARTICLE_H
#define TRICOT_LANG_PARTICLE_H

#include "core/lang/vector.h"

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

/* From `a`'s predicted position to `b`'s. Like terms are subtracted first, for precision. */
FUNCTION vec3 span_of(Particle a, Particle b) {
    return plus(minus(b.position, a.position), minus(b.displacement, a.displacement));
}

/* From a fixed place to the particle's predicted position. */
FUNCTION vec3 offset_from(vec3 place, Particle particle) {
    return plus(minus(particle.position, place), particle.displacement);
}

FUNCTION Particle committed(Particle particle) {
    vec3 displacement = snapped3(particle.displacement);
    return make_particle(plus(particle.position, displacement), displacement);
}

/* The change of a relative displacement that gives `push` along the normal. Coulomb friction takes
 * back up to friction * push of the slip, so a smaller slip stops altogether. */
FUNCTION vec3 contact_response(vec3 relative, vec3 normal, real push, real friction) {
    vec3 slip = minus_scaled(relative, normal, dot3(relative, normal));
    real grip = min_real(friction * push * inverse_length(slip), splat(1.0f));
    return minus_scaled(scaled(normal, push), slip, grip);
}

/* Puts a particle that is `depth` inside a surface back on it; the surface moves by `motion`. The
 * part `push` of that changes its velocity. The rest comes off its position, up to `most_lift`. */
FUNCTION Particle pushed_out(Particle particle, vec3 normal, real depth, real push, vec3 motion,
                             real friction, real most_lift) {
    vec3 relative = minus(particle.displacement, motion);
    vec3 lifted =
        snapped3(plus_scaled(particle.position, normal, min_real(depth - push, most_lift)));
    vec3 stopped = plus(particle.displacement, contact_response(relative, normal, push, friction));
    mask touching = depth > 0.0f;
    return make_particle(choose3(touching, lifted, particle.position),
                         choose3(touching, stopped, particle.displacement));
}

/* Only the approach is stopped, so depth that the particle had before gives it no velocity. */
FUNCTION Particle collided(Particle particle, vec3 normal, real depth, vec3 motion, real friction,
                           real most_lift) {
    real approach = positive_part(0.0f - dot3(minus(particle.displacement, motion), normal));
    return pushed_out(particle, normal, depth, min_real(depth, approach), motion, friction,
                      most_lift);
}

#endif
