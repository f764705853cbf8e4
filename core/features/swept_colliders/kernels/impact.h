/* A triangle's impact on a swept collider, and how its corners share the response. */
#ifndef TRICOT_SWEPT_COLLIDERS_IMPACT_H
#define TRICOT_SWEPT_COLLIDERS_IMPACT_H

#include "core/features/colliders/kernels/colliders.h"
#include "core/lang/facet.h"

/* A triangle of cloth in a substep. */
typedef struct {
    Facet start;
    Facet motion;
    vec3 inverse_masses;
    real radius; /* the least of its corners' */
    Aabb box;    /* round its path, and that radius */
} MovingFace;

typedef struct {
    ImpactNormal normal;
    ImpactPushes pushes;
    ImpactSurface surface;
    real rank;              /* the greatest push or, without an impact, minus the distance */
    vec3 separating_normal; /* zero unless a sphere or a capsule is near */
    vec3 gaps;              /* how far each corner may move towards that plane */
    mask hard;              /* one round may not settle it */
    mask squeezed;          /* two impacts face each other */
} Impact;

FUNCTION Impact no_impact(void) {
    Impact impact;
    impact.normal = as_impact_normal(extended(zero3(), splat(0.0f)));
    impact.pushes = as_impact_pushes(extended(zero3(), splat(0.0f)));
    impact.surface = as_impact_surface(extended(zero3(), splat(0.0f)));
    impact.rank = splat(-ENDLESS);
    impact.separating_normal = zero3();
    impact.gaps = zero3();
    impact.hard = no_lanes();
    impact.squeezed = no_lanes();
    return impact;
}

FUNCTION Impact deeper_of(mask asked, Impact a, Impact b) {
    mask first = asked & (a.rank > b.rank);
    mask both = asked & (a.rank > 0.0f) & (b.rank > 0.0f);
    mask squeezed = both & (dot3(a.normal.normal, b.normal.normal) < -0.9f);
    Impact impact;
    impact.normal = as_impact_normal(
        choose4(first, pack_impact_normal(a.normal), pack_impact_normal(b.normal)));
    impact.pushes = as_impact_pushes(
        choose4(first, pack_impact_pushes(a.pushes), pack_impact_pushes(b.pushes)));
    impact.surface = as_impact_surface(
        choose4(first, pack_impact_surface(a.surface), pack_impact_surface(b.surface)));
    impact.hard = b.hard | (both | (asked & a.hard));
    impact.squeezed = b.squeezed | squeezed;
    impact.rank = choose(first, a.rank, b.rank);
    impact.separating_normal = choose3(first, a.separating_normal, b.separating_normal);
    impact.gaps = choose3(first, a.gaps, b.gaps);
    return impact;
}

/* Near a pinned corner the others' shares grow without bound, so they are capped. */
FUNCTION real corner_push(real share, real depth, real least, real inverse_mass) {
    real push = max_real(min_real(share, splat(2.0f)) * depth, least);
    return choose(inverse_mass > 0.0f, positive_part(push), splat(0.0f));
}

/* Together the corners move the point of impact by `depth`, of which `approach` came in this
 * substep. They share it by barycentric weight and inverse mass, and each goes at least `least`. */
FUNCTION ImpactPushes pushes_of(MovingFace face, vec3 weights, real depth, real approach,
                                vec3 least) {
    vec3 inverse = face.inverse_masses;
    vec3 pulls = make3(weights.x * inverse.x, weights.y * inverse.y, weights.z * inverse.z);
    vec3 shares = scaled(pulls, reciprocal(positive_part(dot3(pulls, weights)) + TINY));
    ImpactPushes pushes;
    pushes.corners = make3(corner_push(shares.x, depth, least.x, inverse.x),
                           corner_push(shares.y, depth, least.y, inverse.y),
                           corner_push(shares.z, depth, least.z, inverse.z));
    pushes.fresh = greatest_part(pushes.corners) *
                   clamp01(approach * reciprocal(positive_part(depth) + 1e-12f));
    return pushes;
}

/* An impact without pushes, at `spot` from the centre of the collider's pose. */
FUNCTION Impact impact_at(Launch launch, uint collider, vec3 spot, vec3 normal) {
    Impact impact = no_impact();
    impact.normal.normal = normal;
    impact.normal.collider = real_of(splat_word(collider));
    impact.surface.motion = pose_motion(launch, pose_of(launch, collider, ARGUMENT_SUBSTEP), spot);
    impact.surface.friction = collider_friction(launch, OFFSET_CLOTH, collider);
    return impact;
}

#endif
