/* The contact of a listed pair, as both passes of its solve need it (docs/contact.md, Method).
 *
 * All contacts are solved at once, by mass splitting: a particle's mass is shared among them in
 * proportion to their pushes, which keeps momentum and never overshoots. pair_loads and
 * particle_loads sum the pushes on each particle. pair_pushes and particle_pushes then sum and
 * apply the impulses. Both leaves of a pair work it out, each for its own side, so nothing needs an
 * atomic. */
#ifndef TRICOT_TRIANGLE_CONTACT_CONTACTS_H
#define TRICOT_TRIANGLE_CONTACT_CONTACTS_H

#include "core/features/surfaces/kernels/friction.h"
#include "core/features/triangle_contact/kernels/pairs.h"

typedef struct {
    vec4 weights;
    vec3 normal;
    vec3 relative; /* the displacement of the upper nearest point, less the lower one's */
    real gap;      /* between those points, before the substep */
} ContactPoint;

/* The nearest points are taken as late in the substep as is sure to be before any crossing. Earlier
 * ones would make a sliding vertex catch on the edge of the next triangle. */
FUNCTION ContactPoint contact_point_of(Stencil from, Stencil motion, mask edges, real gap,
                                       real final_gap) {
    real time = clamp01(0.9f * gap * reciprocal(positive_part(gap - final_gap) + TINY));
    Stencil then = stencil_moved(from, motion, time);
    ContactPoint closest;
    closest.weights = nearest_weights(then, edges);
    closest.normal = direction_of(weighted_span(then, closest.weights));
    closest.relative = weighted_span(motion, closest.weights);
    closest.gap = dot3(closest.normal, weighted_span(from, closest.weights));
    return closest;
}

/* How far to push the pair apart. Contact is rigid at `thickness`. From there out to `range` it is
 * a spring, which closes the fraction `softness` of the overlap. */
FUNCTION real contact_push(ContactPoint closest, real thickness, real range, real softness) {
    real ends_at = closest.gap + dot3(closest.normal, closest.relative);
    return snapped(positive_part(max_real(thickness - ends_at, softness * (range - ends_at))));
}

/* A slip shorter than `sticking` stops whatever the load, unless there is no friction at all. */
FUNCTION vec3 friction_response(ContactPoint closest, real push, real friction, real sticking) {
    real approach = dot3(closest.relative, closest.normal);
    mask sticks =
        (squared(minus_scaled(closest.relative, closest.normal, approach)) < sticking * sticking) &
        (friction > 0.0f);
    return contact_response(closest.relative, closest.normal, push,
                            choose(sticks, splat(1e15f), friction));
}

typedef struct {
    ContactPoint closest;
    real push; /* 0 if it does not touch */
} Contact;

FUNCTION real contact_softness(Launch launch, word own, word other) {
    real stiffness = gather(contact_stiffnesses, surface_pair(launch, own, other));
    stiffness = choose(stiffness < 0.0f,
                       min_real(gather_cloth_value(own, CLOTH_CONTACT_STIFFNESS),
                                gather_cloth_value(other, CLOTH_CONTACT_STIFFNESS)),
                       stiffness);
    real gain = stiffness * (gather_cloth_value(own, CLOTH_LIGHTNESS) +
                             gather_cloth_value(other, CLOTH_LIGHTNESS));
    return gain * reciprocal(1.0f + gain);
}

FUNCTION Contact contact_of(Launch launch, ListedPair listed, LeafTraits mine) {
    mask edges = listed.pair.edges;
    Stencil from = gather_stencil(position, listed.pair.at);
    Stencil motion = gather_stencil(displacement, listed.pair.at);
    vec3 axis = separating_axis(from, edges);
    real gap = gap_along(axis, from, edges);
    real final_gap = gap_along(axis, stencil_moved(from, motion, splat(1.0f)), edges);
    real thickness = (mine.radius + listed.traits.radius) * listed.scale;
    real range = thickness;
    /* The spring acts once, so that iterations do not stiffen it. */
    if (!has_flag(LAUNCH_RECALL)) {
        range = touching_range(mine, listed.traits) * listed.scale;
    }
    mask near = (final_gap < range) & (gap > 0.0f) & (range > 0.0f);

    Contact contact;
    contact.closest.weights = extended(zero3(), splat(0.0f));
    contact.closest.normal = axis;
    contact.closest.relative = zero3();
    contact.closest.gap = gap;
    contact.push = splat(0.0f);
    if (any_lane(near)) {
        contact.closest = contact_point_of(from, motion, edges, gap, final_gap);
        real softness =
            contact_softness(launch, truncated(mine.cloth), truncated(listed.traits.cloth));
        contact.push =
            choose(near, contact_push(contact.closest, thickness, range, softness), splat(0.0f));
    }
    return contact;
}

FUNCTION real weight_on(Pair pair, vec4 weights, word slot) {
    real nothing = splat(0.0f);
    real on_b = choose(pair.at.b == slot, weights.y, nothing);
    real upper = choose(pair.at.a == slot, weights.x, choose(pair.edges, on_b, nothing));
    real lower = choose(pair.at.c == slot, weights.z, choose(pair.at.d == slot, weights.w, on_b));
    return choose(pair.own_face, lower, upper);
}

/* The signed barycentric weight of each of the leaf's corners in its own side of the pair. */
FUNCTION vec3 own_weights(Pair pair, vec4 weights, Leaf own) {
    return make3(weight_on(pair, weights, own.a), weight_on(pair, weights, own.b),
                 weight_on(pair, weights, own.c));
}

#endif
