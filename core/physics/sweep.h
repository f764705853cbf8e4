/* A moving sphere or capsule against a moving triangle, by conservative advancement (Mirtich 1996):
 * both go on for as long as nothing can close the gap between them, and are then measured again. */
#ifndef TRICOT_PHYSICS_SWEEP_H
#define TRICOT_PHYSICS_SWEEP_H

#include "core/physics/facet.h"
#include "core/physics/particle.h"

#define ADVANCES 4u

/* The axis of a capsule, or a sphere's centre twice. Each w is the radius there. */
typedef struct {
    vec4 start, end;
} Rod;

FUNCTION Rod make_rod(vec4 start, vec4 end) {
    Rod rod;
    rod.start = start;
    rod.end = end;
    return rod;
}

FUNCTION Rod rod_moved(Rod rod, Rod motion, real time) {
    return make_rod(extended(plus_scaled(xyz(rod.start), xyz(motion.start), time), rod.start.w),
                    extended(plus_scaled(xyz(rod.end), xyz(motion.end), time), rod.end.w));
}

FUNCTION vec3 on_rod(Rod rod, real along) {
    return between(xyz(rod.start), xyz(rod.end), along);
}

FUNCTION real rod_radius(Rod rod, real along) {
    return rod.start.w + (rod.end.w - rod.start.w) * along;
}

/* A point of the facet and one of the rod. */
typedef struct {
    vec3 weights;
    real along;
    vec3 normal; /* towards the facet */
    real gap;
    real time;
} Approach;

FUNCTION Approach approach_at(Facet facet, Rod rod, vec3 weights, real along) {
    vec3 span = minus(on_facet(facet, weights), on_rod(rod, along));
    Approach approach;
    approach.weights = weights;
    approach.along = along;
    approach.normal = direction_of(span);
    approach.gap = inner(span, approach.normal) - rod_radius(rod, along);
    approach.time = splat(0.0f);
    return approach;
}

/* The weights and the place along the rod, in w, of whichever pair of points is closer. */
FUNCTION vec4 closer_of(Facet facet, Rod rod, vec4 a, vec4 b) {
    mask first =
        approach_at(facet, rod, xyz(a), a.w).gap <= approach_at(facet, rod, xyz(b), b.w).gap;
    return choose4(first, a, b);
}

/* The same for the edge between the corners that `from` and `to` pick out. */
FUNCTION vec4 nearest_on_edge(Facet facet, Rod rod, vec3 from, vec3 to) {
    Figure figure =
        figure_of(on_facet(facet, from), on_facet(facet, to), xyz(rod.start), xyz(rod.end));
    vec4 weights = nearest_weights(figure, negated(no_lanes()));
    return extended(between(from, to, weights.y), 0.0f - weights.w);
}

FUNCTION Approach nearest_approach(Facet facet, Rod rod, bool capsule) {
    vec4 best = extended(facet_weights(facet, xyz(rod.start)), splat(0.0f));
    if (capsule) {
        best =
            closer_of(facet, rod, best, extended(facet_weights(facet, xyz(rod.end)), splat(1.0f)));
        vec3 corner = make3(splat(1.0f), splat(0.0f), splat(0.0f));
        LOOP for (uint edge = 0u; edge < 3u; edge++) {
            vec3 next = make3(corner.z, corner.x, corner.y);
            best = closer_of(facet, rod, best, nearest_on_edge(facet, rod, corner, next));
            corner = next;
        }
    }
    return approach_at(facet, rod, xyz(best), best.w);
}

/* The most that any two points close along the normal in the whole substep. */
FUNCTION real closing_along(vec3 normal, Facet motion, Rod rod_motion) {
    return greater(inner(normal, xyz(rod_motion.start)), inner(normal, xyz(rod_motion.end))) -
           lesser(inner(normal, motion.a),
                  lesser(inner(normal, motion.b), inner(normal, motion.c)));
}

/* When the two first come within `margin`, as a part of the substep: 1 if they do not. A lane that
 * has its answer stays at that time, so it gets the same answer however long the others go on. */
FUNCTION Approach first_touch(Approach start, Facet facet, Facet motion, Rod rod, Rod rod_motion,
                              real margin, bool capsule, mask asked) {
    real time = splat(0.0f);
    Approach approach = start;
    mask open = asked;
    LOOP for (uint advance = 1u; any_lane(open); advance++) {
        if (advance > 1u) {
            approach = nearest_approach(facet_moved(facet, motion, time),
                                        rod_moved(rod, rod_motion, time), capsule);
        }
        real room = approach.gap - margin;
        real closing = closing_along(approach.normal, motion, rod_motion);
        real later = time + positive_part(room) * reciprocal(positive_part(closing) + 1e-15f);
        approach.time = choose(asked & (later < 1.0f), time, splat(1.0f));
        open =
            open & (later < 1.0f) & (room > 0.02f * rod.start.w) & (splat_word(advance) < ADVANCES);
        time = choose(open, later, time);
    }
    return approach;
}

/* How far each corner stands ahead of the rod's core, which has half of its radius. */
FUNCTION vec3 clearances(Approach approach, Facet facet, Rod rod) {
    Facet own = facet_from(on_rod(rod, approach.along), facet);
    real core = 0.5f * rod_radius(rod, approach.along);
    return make3(inner(approach.normal, own.a) - core, inner(approach.normal, own.b) - core,
                 inner(approach.normal, own.c) - core);
}

/* Near a pinned corner the others' shares grow without bound, so they are capped. */
FUNCTION real corner_push(real share, real depth, real clearance, real mobility) {
    real push = greater(lesser(share, splat(2.0f)) * depth, 0.0f - clearance);
    return choose(mobility > 0.0f, positive_part(push), splat(0.0f));
}

/* How far each corner must go along the normal: enough between them to move the point of contact
 * by `depth`, and each enough to end clear of the core. */
FUNCTION vec3 corner_pushes_of(Approach touch, real depth, vec3 clear, vec3 mobility) {
    vec3 weights = touch.weights;
    vec3 pulls = make3(weights.x * mobility.x, weights.y * mobility.y, weights.z * mobility.z);
    vec3 shares = scaled(pulls, reciprocal(positive_part(inner(pulls, weights)) + TINY));
    return make3(corner_push(shares.x, depth, clear.x, mobility.x),
                 corner_push(shares.y, depth, clear.y, mobility.y),
                 corner_push(shares.z, depth, clear.z, mobility.z));
}

/* A corner may sink as far as the core. If its triangle is not struck, it may also go where it was
 * heading. */
FUNCTION real corner_room(real before, real after, mask struck, real mobility) {
    real room = before - choose(struck, splat(0.0f), lesser(after, splat(0.0f)));
    return choose(mobility > 0.0f, positive_part(room), splat(ENDLESS));
}

FUNCTION vec3 corner_rooms_of(vec3 before, vec3 after, mask struck, vec3 mobility) {
    return make3(corner_room(before.x, after.x, struck, mobility.x),
                 corner_room(before.y, after.y, struck, mobility.y),
                 corner_room(before.z, after.z, struck, mobility.z));
}

/* Keeps the part of a particle's motion, relative to the collider's, that sinks by at most `room`.
 * Any smaller part does too, so one such cut does not undo another. */
FUNCTION Particle held_ahead(vec3 start, Particle particle, vec3 normal, vec3 carry, real room) {
    vec3 lift = minus(particle.position, start);
    vec3 relative = minus(particle.displacement, carry);
    real sinks = 0.0f - inner(normal, plus(lift, relative));
    real part = lesser(room, sinks) * reciprocal(positive_part(sinks) + TINY);
    mask too_far = sinks > room;
    return make_particle(
        choose3(too_far, snapped3(plus_scaled(start, lift, part)), particle.position),
        choose3(too_far, plus_scaled(carry, relative, part), particle.displacement));
}

#endif
