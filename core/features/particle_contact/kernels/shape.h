/* The shape that two particles keep each other out of (docs/physics.md, Contact between particles).
 *
 * Spheres would nest in the hollows between one another, and lock two layers together. So where the
 * two cloths face each other, the sphere's top and bottom are flattened into discs, which overlap
 * their neighbours' and make a smooth floor. Edge on, askew or at a fold, it stays a sphere.
 *
 * The discs turn with the normals, and nothing takes the reaction to that. A rigid push from them
 * would drive a pile round like a motor. So they only stop an approach, and ease out what is inside
 * them already; the sphere within is rigid. */
#ifndef TRICOT_PARTICLE_CONTACT_SHAPE_H
#define TRICOT_PARTICLE_CONTACT_SHAPE_H

#include "core/lang/access.h"

/* The discs' radius, in collision distances. By default it reaches the middle of a grid's cell. */
#define FLAT_RADIUS 0.8f
/* In squared collision distances: particles that are further apart neither touch nor crowd. */
#define SHAPE_EXTENT 2.0f
/* Crowding ends where e^2 is 1.1. This leaves room for rounding. */
#define CROWDING_EXTENT 1.11f
/* Discs form where two normals agree by more than this. */
#define LEAST_AGREEMENT 0.9f
/* Particles that start with less than this clearance lie in one plane, and do not collide yet. */
#define LEAST_CLEARANCE 0.02f

/* The span from one particle to another, along their mean normal and across it. */
typedef struct {
    vec3 normal;
    real height;
    vec3 across;
    real flatness; /* 1 where both cloths are flat and parallel, and 0 from about 25 degrees */
} PairFrame;

FUNCTION PairFrame pair_frame(vec3 span, vec3 own, vec3 theirs) {
    real agreement = dot3(own, theirs);
    vec3 sum = plus_scaled(own, theirs, sign_of(agreement));
    PairFrame frame;
    frame.normal = scaled(sum, inverse_length(sum));
    frame.height = dot3(span, frame.normal);
    frame.across = minus_scaled(span, frame.normal, frame.height);
    frame.flatness = clamp01((magnitude(agreement) - LEAST_AGREEMENT) * 14.0f);
    return frame;
}

typedef struct {
    real overlap; /* 1 - e^2, where e is 1 on the shape's surface; positive while they touch */
    vec3 outward; /* the part of the span that grows by 1 / e on the way to that surface */
} Overlap;

typedef struct {
    Overlap sphere, whole;
    vec3 steeper; /* added to either `outward`, it gives the direction of the surface's normal */
    real flatness;
} Overlaps;

FUNCTION Overlaps overlaps_of(vec3 span, real apart, ContactShape own, ContactShape theirs) {
    PairFrame frame = pair_frame(span, own.normal, theirs.normal);
    real clearance = min_real(own.clearance, theirs.clearance);
    real per_apart = reciprocal(apart + 1e-15f);
    real per_width = inverse_length(frame.across);
    real width = squared(frame.across) * per_width * per_apart;
    real up = magnitude(frame.height) * per_apart;
    Overlaps found;
    found.steeper = zero3();
    if (any_lane(clearance < 1.0f)) {
        real squash = choose(clearance < 1.0f,
                             reciprocal(max_real(clearance, splat(LEAST_CLEARANCE))), splat(1.0f));
        found.steeper = scaled(frame.normal, frame.height * (squash * squash - 1.0f));
        up = up * squash;
        up = choose(clearance > LEAST_CLEARANCE, up, splat(2.0f));
    }
    real disc = frame.flatness * min_real(1.5f * up, splat(FLAT_RADIUS));
    real beyond = positive_part(width - disc);
    real aside = beyond * reciprocal(1.0f - disc);
    found.flatness = frame.flatness;
    found.sphere.overlap = 1.0f - (up * up + width * width);
    found.sphere.outward = span;
    found.whole.overlap = 1.0f - (up * up + aside * aside);
    found.whole.outward =
        plus_scaled(scaled(frame.normal, frame.height), frame.across, beyond * apart * per_width);
    return found;
}

FUNCTION mask within_extent(vec3 span, real apart) {
    return squared(span) < SHAPE_EXTENT * apart * apart;
}

/* Culls, without a root, the pairs that neither touch nor crowd: most neighbours, which lie side by
 * side in one sheet. In collision distances, e is at least the height. It is also at least the
 * whole distance, unless there are discs and the width is under 1. The squared sum of the normals
 * is from 4 |agreement| to 4, which bounds the height. */
FUNCTION mask may_crowd(vec3 span, real apart, vec3 own, vec3 theirs) {
    real extent = apart * apart * CROWDING_EXTENT;
    real agreement = dot3(own, theirs);
    real rise = (dot3(span, own) + dot3(span, theirs) * sign_of(agreement)) * 0.5f;
    mask over_disc = (magnitude(agreement) > LEAST_AGREEMENT) & (rise * rise < extent) &
                     (rise * rise > (squared(span) - apart * apart) * magnitude(agreement));
    return (squared(span) < extent) | over_disc;
}

/* The greatest clearance at which a neighbour is not pushed. */
FUNCTION real clearance_from(vec3 span, real apart, vec3 own, vec3 theirs) {
    PairFrame frame = pair_frame(span, own, theirs);
    return choose(squared(frame.across) < apart * apart,
                  magnitude(frame.height) * reciprocal(apart + TINY), splat(1.0f));
}

#endif
