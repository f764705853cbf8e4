/* Contact with Coulomb friction, against a collider and between two particles. */
#ifndef TRICOT_PHYSICS_CONTACT_H
#define TRICOT_PHYSICS_CONTACT_H

#include "core/physics/particle.h"

/* The change of a relative displacement that gives `push` along the normal. Friction takes back the
 * slip up to friction * push, so a smaller slip stops altogether. */
FUNCTION vec3 contact_response(vec3 relative, vec3 normal, real push, real friction) {
    vec3 slip = minus_scaled(relative, normal, inner(relative, normal));
    real grip = lesser(friction * push * inverse_length(slip), splat(1.0f));
    return minus_scaled(scaled(normal, push), slip, grip);
}

/* Puts a particle that is `depth` inside a surface back on it. Only its approach is stopped; depth
 * that it had before is taken off its position, where it gives no velocity. */
FUNCTION Particle collided(Particle particle, vec3 normal, real depth, vec3 motion, real friction) {
    vec3 relative = minus(particle.displacement, motion);
    real push = lesser(depth, positive_part(0.0f - inner(relative, normal)));
    vec3 lifted = snapped3(plus_scaled(particle.position, normal, depth - push));
    vec3 stopped = plus(particle.displacement, contact_response(relative, normal, push, friction));
    mask touching = depth > 0.0f;
    return make_particle(choose3(touching, lifted, particle.position),
                         choose3(touching, stopped, particle.displacement));
}

/* The change of `own`'s displacement relative to `other`'s that parts them to `apart`. */
FUNCTION vec3 parting(Particle own, Particle other, real apart, real friction) {
    vec3 span = reach(other, own);
    real inverse = inverse_length(span);
    real depth = positive_part(apart - squared(span) * inverse);
    vec3 relative = minus(own.displacement, other.displacement);
    return contact_response(relative, scaled(span, inverse), depth, friction);
}

/* 1 less the square of two particles' distance in collision distances: positive while they touch.
 */
FUNCTION real overlap_of(vec3 span, real apart) {
    return 1.0f - squared(span) * reciprocal(apart * apart + TINY);
}

/* How much a neighbour crowds a particle: 1 while they touch, and fading to 0 just beyond. A sudden
 * change would shake a pile for ever. */
FUNCTION real crowding_by(real overlap) {
    return clamped(1.0f + overlap * 10.0f, splat(0.0f), splat(1.0f));
}

/* All of a particle's contacts are solved at once, so each gets only a part of its correction. They
 * point different ways, which leaves room for parts that add up to one and a half. */
FUNCTION real crowded_weight(real crowding) {
    return reciprocal(greater(crowding, splat(1.5f))) * 1.5f;
}

/* Both particles use the same weight, which keeps their momentum. A deep contact gets more, since
 * it is about to let one layer through another. */
FUNCTION real pair_weight(real own, real theirs, real overlap) {
    return lesser(lesser(own, theirs) * (1.0f + 2.0f * overlap), splat(1.0f));
}

/* The least squared distance of two particles that are `span` apart in mid-step and move by
 * `travel` relative to each other in either half of it. */
FUNCTION real closest_approach(vec3 span, vec3 travel) {
    real when = inner(span, travel) * reciprocal(squared(travel) + 1e-20f);
    return squared(minus_scaled(span, travel, clamped(when, splat(-1.0f), splat(1.0f))));
}

#endif
