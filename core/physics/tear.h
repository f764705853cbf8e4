/* When a triangle tears, and which tethers a torn one cuts. */
#ifndef TRICOT_PHYSICS_TEAR_H
#define TRICOT_PHYSICS_TEAR_H

#include "core/physics/vector.h"

/* `longest` has the squared length at which each of a-b, b-c and c-a tears. The two triangles of an
 * edge measure it alike, so they tear together. */
FUNCTION mask overstretched(vec3 a, vec3 b, vec3 c, vec3 longest) {
    return (squared(minus(b, a)) > longest.x) | (squared(minus(c, b)) > longest.y) |
           (squared(minus(a, c)) > longest.z);
}

/* Whether a path of `path_length` from a particle to its pin, in the rest shape, can touch a ball
 * with its radius in `w`. Every such path lies in an ellipsoid, and so within that ellipsoid's half
 * width of the straight line. In a flat sheet the width is 0. */
FUNCTION mask path_may_touch(vec3 particle, vec3 pin, real path_length, vec4 ball) {
    vec3 chord = minus(pin, particle);
    vec3 offset = minus(xyz(ball), particle);
    real along = clamped(inner(offset, chord) * reciprocal(squared(chord) + 1e-20f), splat(0.0f),
                         splat(1.0f));
    real within = ball.w + 0.5f * root(positive_part(path_length * path_length - squared(chord)));
    return squared(minus_scaled(offset, chord, along)) <= within * within;
}

#endif
