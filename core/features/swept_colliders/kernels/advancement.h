/* CCD of a sphere or capsule against a triangle, by conservative advancement (Mirtich 1996).
 *
 * Both shapes are convex, so the plane between their closest points separates them. They cannot
 * touch until the fastest-closing pair of points has used up the gap along its normal. Advancing by
 * that much time, and measuring again, therefore never steps past the impact. It stops after
 * ADVANCES measurements, and then reports an impact that is early rather than late. */
#ifndef TRICOT_SWEPT_COLLIDERS_ADVANCEMENT_H
#define TRICOT_SWEPT_COLLIDERS_ADVANCEMENT_H

#include "core/lang/access.h"
#include "core/lang/facet.h"

#define ADVANCES 4u

/* The ends of a capsule's axis, or a sphere's centre twice. Each w is the radius there. */
typedef struct {
    vec4 start, end;
} Capsule;

FUNCTION Capsule make_capsule(vec4 start, vec4 end) {
    Capsule capsule;
    capsule.start = start;
    capsule.end = end;
    return capsule;
}

FUNCTION Capsule capsule_moved(Capsule capsule, Capsule motion, real time) {
    return make_capsule(
        extended(plus_scaled(xyz(capsule.start), xyz(motion.start), time), capsule.start.w),
        extended(plus_scaled(xyz(capsule.end), xyz(motion.end), time), capsule.end.w));
}

FUNCTION vec3 on_axis(Capsule capsule, real along) {
    return lerp3(xyz(capsule.start), xyz(capsule.end), along);
}

FUNCTION real capsule_radius(Capsule capsule, real along) {
    return capsule.start.w + (capsule.end.w - capsule.start.w) * along;
}

/* A point of the triangle, by barycentric weights, and one `along` the capsule's axis. */
typedef struct {
    vec3 weights;
    real along;
    vec3 normal; /* towards the triangle */
    real gap;
    real time;
} Proximity;

FUNCTION Proximity proximity_at(Facet facet, Capsule capsule, vec3 weights, real along) {
    vec3 span = minus(at_barycentric(facet, weights), on_axis(capsule, along));
    Proximity proximity;
    proximity.weights = weights;
    proximity.along = along;
    proximity.normal = direction_of(span);
    proximity.gap = dot3(span, proximity.normal) - capsule_radius(capsule, along);
    proximity.time = splat(0.0f);
    return proximity;
}

/* A pair of points that may be the closest. */
typedef struct {
    vec3 weights;
    real along;
    real gap;
} Candidate;

FUNCTION Candidate closer_of(Capsule capsule, Candidate so_far, vec3 weights, real along, vec3 span,
                             mask valid) {
    real gap = root(squared(span)) - capsule_radius(capsule, along);
    mask closer = valid & (gap < so_far.gap);
    Candidate best;
    best.weights = choose3(closer, weights, so_far.weights);
    best.along = choose(closer, along, so_far.along);
    best.gap = choose(closer, gap, so_far.gap);
    return best;
}

/* The triangle's edges against the axis. The facet is measured from the capsule's start. */
FUNCTION Candidate closest_on_edges(Facet facet, Capsule capsule, Candidate so_far) {
    Candidate best = so_far;
    Facet turned = facet;
    vec3 corner = make3(splat(1.0f), splat(0.0f), splat(0.0f));
    vec3 axis = minus(xyz(capsule.end), xyz(capsule.start));
    LOOP for (uint edge = 0u; edge < 3u; edge++) {
        vec3 next = make3(corner.z, corner.x, corner.y);
        Stencil stencil = stencil_of(turned.a, turned.b, zero3(), axis);
        vec4 weights = nearest_weights(stencil, negated(no_lanes()));
        best = closer_of(capsule, best, lerp3(corner, next, weights.y), 0.0f - weights.w,
                         weighted_span(stencil, weights), negated(no_lanes()));
        turned = make_facet(turned.b, turned.c, turned.a);
        corner = next;
    }
    return best;
}

/* The capsule's ends against the face. An end can be the closest only if some corner lies beyond
 * it, or nearly so where the capsule tapers. */
FUNCTION Candidate closest_to_ends(Facet facet, Capsule capsule, bool has_axis, Candidate so_far) {
    Candidate best = so_far;
    vec3 axis = minus(xyz(capsule.end), xyz(capsule.start));
    real slack = magnitude(capsule.end.w - capsule.start.w) * (capsule.end.w + capsule.start.w);
    Facet own = facet;
    LOOP for (uint end = 0u; end <= (uint)has_axis; end++) {
        mask beyond =
            min_real(dot3(own.a, axis), min_real(dot3(own.b, axis), dot3(own.c, axis))) <= slack;
        if (any_lane(beyond)) {
            vec3 weights = nearest_barycentric(own, zero3());
            best = closer_of(capsule, best, weights, real_of(splat_word(end)),
                             at_barycentric(own, weights), beyond);
        }
        own = facet_from(axis, own);
        axis = minus(zero3(), axis);
    }
    return best;
}

FUNCTION Proximity closest_points(Facet facet, Capsule capsule, bool has_axis) {
    Facet own = facet_from(xyz(capsule.start), facet);
    Candidate best;
    best.weights = make3(splat(1.0f), splat(0.0f), splat(0.0f));
    best.along = splat(0.0f);
    best.gap = splat(ENDLESS);
    best = closest_to_ends(own, capsule, has_axis, best);
    if (has_axis) {
        best = closest_on_edges(own, capsule, best);
    }
    return proximity_at(facet, capsule, best.weights, best.along);
}

/* The most that any two of their points close along the normal in the whole substep. */
FUNCTION real closing_along(vec3 normal, Facet motion, Capsule capsule_motion) {
    return max_real(dot3(normal, xyz(capsule_motion.start)),
                    dot3(normal, xyz(capsule_motion.end))) -
           min_real(dot3(normal, motion.a),
                    min_real(dot3(normal, motion.b), dot3(normal, motion.c)));
}

/* The closest points when the two first come within `margin`. Its `time` is a fraction of the
 * substep, and 1 if they never do. A lane that has finished stays at its time, so its answer does
 * not depend on how long the other lanes go on. */
FUNCTION Proximity time_of_impact(Proximity start, Facet facet, Facet motion, Capsule capsule,
                                  Capsule capsule_motion, real margin, bool has_axis, mask asked) {
    real time = splat(0.0f);
    Proximity proximity = start;
    mask open = asked;
    LOOP for (uint advance = 1u; any_lane(open); advance++) {
        if (advance > 1u) {
            proximity = closest_points(facet_moved(facet, motion, time),
                                       capsule_moved(capsule, capsule_motion, time), has_axis);
        }
        real room = proximity.gap - margin;
        real closing = closing_along(proximity.normal, motion, capsule_motion);
        real later = time + positive_part(room) * reciprocal(positive_part(closing) + 1e-15f);
        proximity.time = choose(asked & (later < 1.0f), time, splat(1.0f));
        open = open & (later < 1.0f) & (room > 0.02f * capsule.start.w) &
               (splat_word(advance) < ADVANCES);
        time = choose(open, later, time);
    }
    return proximity;
}

/* How far each corner lies outside the capsule's core, which has half its radius, along the
 * normal. */
FUNCTION vec3 clearances(Proximity proximity, Facet facet, Capsule capsule) {
    Facet own = facet_from(on_axis(capsule, proximity.along), facet);
    real core = 0.5f * capsule_radius(capsule, proximity.along);
    return make3(dot3(proximity.normal, own.a) - core, dot3(proximity.normal, own.b) - core,
                 dot3(proximity.normal, own.c) - core);
}

/* How far a corner may move towards the separating plane, from its clearances `before` and `after`
 * the substep. It may go as far as the core; without an impact, also to its predicted position. */
FUNCTION real corner_gap(real before, real after, mask struck, real inverse_mass) {
    real room = before - choose(struck, splat(0.0f), min_real(after, splat(0.0f)));
    return choose(inverse_mass > 0.0f, positive_part(room), splat(ENDLESS));
}

FUNCTION vec3 corner_gaps_of(vec3 before, vec3 after, mask struck, vec3 inverse_masses) {
    return make3(corner_gap(before.x, after.x, struck, inverse_masses.x),
                 corner_gap(before.y, after.y, struck, inverse_masses.y),
                 corner_gap(before.z, after.z, struck, inverse_masses.z));
}

#endif
