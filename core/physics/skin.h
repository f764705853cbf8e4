/* Linear blend skinning, and the limits that keep a particle near its skinned target. */
#ifndef TRICOT_PHYSICS_SKIN_H
#define TRICOT_PHYSICS_SKIN_H

#include "core/physics/contact.h"

/* The rows of an affine matrix; each `w` is a translation. */
typedef struct {
    vec4 x, y, z;
} Blend;

FUNCTION vec3 skinned_place(Blend blend, vec3 place) {
    return make3(inner(xyz(blend.x), place) + blend.x.w, inner(xyz(blend.y), place) + blend.y.w,
                 inner(xyz(blend.z), place) + blend.z.w);
}

/* By the matrix of cofactors, which keeps a normal upright under any scale or shear. */
FUNCTION vec3 skinned_normal(Blend blend, vec3 normal) {
    vec3 x = xyz(blend.x);
    vec3 y = xyz(blend.y);
    vec3 z = xyz(blend.z);
    return direction_of(make3(inner(crossed(y, z), normal), inner(crossed(z, x), normal),
                              inner(crossed(x, y), normal)));
}

/* Keeps a particle outside a sphere that lies `behind` its target. `motion` is the target's. */
FUNCTION Particle backstopped(Particle particle, vec3 target, vec3 normal, vec3 motion, real behind,
                              real radius) {
    vec3 offset = plus_scaled(offset_from(target, particle), normal, behind + radius);
    real depth = radius - root(squared(offset));
    return collided(particle, direction_of(offset), depth, motion, splat(0.0f));
}

/* Keeps a particle within `furthest` of its target, as the inside of a smooth sphere would. */
FUNCTION Particle leashed(Particle particle, vec3 target, vec3 motion, real furthest) {
    vec3 offset = offset_from(target, particle);
    real inverse = inverse_length(offset);
    return collided(particle, scaled(offset, 0.0f - inverse), squared(offset) * inverse - furthest,
                    motion, splat(0.0f));
}

#endif
