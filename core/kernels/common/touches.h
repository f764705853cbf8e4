/* The contact of a listed pair, as both passes of its solve need it.
 *
 * All contacts are solved at once. A particle's mass is shared among them in proportion to their
 * pushes, which keeps momentum and never overshoots. So pair_loads first sums the pushes, and
 * pair_pushes then moves each share. Both leaves of a pair work it out, each for its own side. */
#ifndef TRICOT_KERNELS_TOUCHES_H
#define TRICOT_KERNELS_TOUCHES_H

#include "core/kernels/common/friction.h"
#include "core/kernels/common/pairs.h"

typedef struct {
    Touch touch;
    real push; /* 0 if it does not touch */
} Contact;

FUNCTION real contact_softness(Launch launch, word own, word other) {
    real stiffness = gather(contact_stiffnesses, surface_pair(launch, own, other));
    stiffness = choose(stiffness < 0.0f,
                       lesser(gather_cloth_value(own, CLOTH_CONTACT_STIFFNESS),
                              gather_cloth_value(other, CLOTH_CONTACT_STIFFNESS)),
                       stiffness);
    real gain = stiffness * (gather_cloth_value(own, CLOTH_LIGHTNESS) +
                             gather_cloth_value(other, CLOTH_LIGHTNESS));
    return gain * reciprocal(1.0f + gain);
}

FUNCTION Contact contact_of(Launch launch, Listed listed, vec4 mine) {
    mask edges = listed.pair.edges;
    Figure from = gather_figure(position, listed.pair.at);
    Figure motion = gather_figure(displacement, listed.pair.at);
    vec3 axis = parting_axis(from, edges);
    real gap = gap_along(axis, from, edges);
    real final_gap = gap_along(axis, figure_moved(from, motion, splat(1.0f)), edges);
    real thickness = (mine.x + listed.traits.x) * listed.scale;
    real range = thickness;
    /* The spring acts once, so that iterations do not stiffen it. */
    if (!has_flag(LAUNCH_RECALL)) {
        range = touching_range(mine, listed.traits) * listed.scale;
    }
    mask near = (final_gap < range) & (gap > 0.0f) & (range > 0.0f);

    Contact contact;
    contact.touch.weights = extended(zero3(), splat(0.0f));
    contact.touch.normal = axis;
    contact.touch.relative = zero3();
    contact.touch.gap = gap;
    contact.push = splat(0.0f);
    if (any_lane(near)) {
        contact.touch = touch_of(from, motion, edges, gap, final_gap);
        real softness = contact_softness(launch, truncated(mine.w), truncated(listed.traits.w));
        contact.push =
            choose(near, touch_push(contact.touch, thickness, range, softness), splat(0.0f));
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

/* The weight of each of the leaf's corners in its own side of the pair. */
FUNCTION vec3 own_weights(Pair pair, vec4 weights, Corners own) {
    return make3(weight_on(pair, weights, own.a), weight_on(pair, weights, own.b),
                 weight_on(pair, weights, own.c));
}

#endif
