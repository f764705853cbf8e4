/* Wind, and quadratic drag and lift (docs/physics.md, Wind, and Drag and lift).
 *
 * `gusts` samples the wind once a step. In each substep `air_faces` finds each triangle's k and
 * omega, and `air` sums them for each particle. For a velocity r relative to the air, drag is -k r
 * and lift is -omega x r. Both are integrated implicitly, so air can only slow a particle relative
 * to the wind, however light it is. Velocities here are displacements in a substep. */
#ifndef TRICOT_AIR_AERODYNAMICS_H
#define TRICOT_AIR_AERODYNAMICS_H

#include "core/lang/access.h"

/* The gust lattice repeats after 256 cells, so the host can keep its drift small. */
#define GUST_WRAP 255u

/* Three values in [-1, 1] for a lattice point. */
FUNCTION vec3 lattice_gust(word x, word y, word z, word seed) {
    word key = ((x & GUST_WRAP) | ((y & GUST_WRAP) << 8u) | ((z & GUST_WRAP) << 16u)) + seed;
    key = (key ^ (key >> 15u)) * 0x9e3779b1u;
    key = (key ^ (key >> 13u)) * 0x85ebca77u;
    key = key ^ (key >> 16u);
    vec3 bits = make3(real_of(key & 1023u), real_of((key >> 10u) & 1023u), real_of(key >> 22u));
    return scaled(minus(bits, make3(splat(511.5f), splat(511.5f), splat(511.5f))),
                  splat(0.001953125f));
}

/* The smoothstep of how far `a` lies past its floor. */
FUNCTION real eased(real a, word below) {
    real t = clamped(a - real_of(below), splat(0.0f), splat(1.0f));
    return t * t * (3.0f - 2.0f * t);
}

FUNCTION vec3 gust_layer(word x, word y, word z, word seed, real across, real upward) {
    vec3 low = lerp3(lattice_gust(x, y, z, seed), lattice_gust(x + 1u, y, z, seed), across);
    vec3 high =
        lerp3(lattice_gust(x, y + 1u, z, seed), lattice_gust(x + 1u, y + 1u, z, seed), across);
    return lerp3(low, high, upward);
}

/* Value noise at a place given in lattice cells. */
FUNCTION vec3 gust_at(vec3 place, word seed) {
    word x = floored(place.x);
    word y = floored(place.y);
    word z = floored(place.z);
    real across = eased(place.x, x);
    real upward = eased(place.y, y);
    return lerp3(gust_layer(x, y, z, seed, across, upward),
                 gust_layer(x, y, z + 1u, seed, across, upward), eased(place.z, z));
}

/* A triangle's omega (`lift`) and k (`drag`), before the air's density and the coefficients. `area`
 * is its normal times its area. Drag goes with the area that faces the flow, and lift with the sine
 * times the cosine of the angle of attack. */
FUNCTION AirResistance air_resistance(vec3 area, vec3 relative, real skin) {
    real facing = dot3(area, relative);
    real whole_squared = squared(area) * squared(relative);
    real inverse_whole = reciprocal_root(whole_squared + TINY);
    AirResistance resistance;
    resistance.drag = magnitude(facing) * (1.0f - skin) + whole_squared * inverse_whole * skin;
    resistance.lift = scaled(cross3(relative, area), facing * inverse_whole);
    return resistance;
}

/* Solves (1 + k) r' + omega x r' = r for r'. */
FUNCTION vec3 slowed_by_air(vec3 relative, vec3 omega, real k) {
    real kept = reciprocal(1.0f + k);
    vec3 turn = scaled(omega, kept);
    vec3 turned = plus_scaled(minus(relative, cross3(turn, relative)), turn, dot3(turn, relative));
    return scaled(turned, kept * reciprocal(1.0f + squared(turn)));
}

#endif
