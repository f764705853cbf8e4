/* A triangle against one ridge of a box, a convex solid or a mesh (docs/solids.md, Ridges).
 *
 * Particles meet the solid's faces. What is left is a ridge against an edge of the cloth, and an
 * end of a ridge against its face. Each test works in the solid's frame, and has a signed gap: the
 * ridge's two wings say which side is outside, so cloth that has sunk over it is lifted off again.
 * The normal comes from both features, and so cloth slides over a ridge without catching. */
#ifndef TRICOT_SWEPT_COLLIDERS_RIDGES_H
#define TRICOT_SWEPT_COLLIDERS_RIDGES_H

#include "core/lang/facet.h"

/* m: how far on the wrong side of a shell's ridge rounding may leave cloth. */
#define RIDGE_SLACK 1e-5f

/* All but `start` are measured from it. */
typedef struct {
    vec3 start, along, wing, other_wing;
    vec3 outward; /* between its faces' normals */
    mask shell;   /* it is a shell's or a rim, so cloth may lie on either side */
} Ridge;

/* A solid's winding says which way is out. For a shell it is the convex side, and for a rim the way
 * off the triangle. */
FUNCTION vec3 outward_of(Ridge ridge) {
    vec3 along = direction_of(ridge.along);
    vec3 normal = direction_of(cross3(along, ridge.wing));
    vec3 other = direction_of(cross3(ridge.other_wing, along));
    vec3 away = plus(cross3(along, normal), cross3(other, along));
    return direction_of(choose3(ridge.shell, away, plus(normal, other)));
}

/* The cloth's nearest point, and its gap at the end of the substep. */
typedef struct {
    vec3 weights;
    vec3 normal;
    real gap;
    real on_ridge; /* from 0 at its start to 1 at its end */
} RidgeContact;

FUNCTION RidgeContact nearer_contact(mask valid, RidgeContact a, RidgeContact b) {
    mask first = valid & (a.gap < b.gap);
    RidgeContact contact;
    contact.weights = choose3(first, a.weights, b.weights);
    contact.normal = choose3(first, a.normal, b.normal);
    contact.gap = choose(first, a.gap, b.gap);
    contact.on_ridge = choose(first, a.on_ridge, b.on_ridge);
    return contact;
}

/* When a gap that closes at this rate is used up, or 1 if it is not. Cloth that is behind the ridge
 * is judged where it began: it may be inside a shell, and only predicted to go through. */
FUNCTION real closing_time(real gap, real closing) {
    real room = positive_part(gap);
    real time =
        choose(closing > room, room * reciprocal(positive_part(closing) + TINY), splat(1.0f));
    return choose(gap > -RIDGE_SLACK, time, splat(0.0f));
}

/* Where the lines of an edge and of the ridge pass each other, along each. */
typedef struct {
    vec3 normal; /* away from the wings */
    real on_edge, on_ridge;
    mask askew;
} Passing;

FUNCTION Passing passing_of(vec3 from, vec3 to, Ridge ridge) {
    vec3 edge = minus(to, from);
    vec3 across = cross3(edge, ridge.along);
    real inverse = inverse_length(across);
    vec3 normal = scaled(across, inverse);
    Passing passing;
    passing.on_edge = dot3(cross3(ridge.along, from), normal) * inverse;
    passing.on_ridge = dot3(cross3(edge, from), normal) * inverse;
    passing.normal = choose3(dot3(normal, plus(ridge.wing, ridge.other_wing)) > 0.0f,
                             minus(zero3(), normal), normal);
    passing.askew = squared(across) > 1e-6f * squared(edge) * squared(ridge.along);
    return passing;
}

/* Whether the ends of an edge lie on both sides of the plane through the ridge and `wing`. */
FUNCTION mask straddles(vec3 from, vec3 to, Ridge ridge, vec3 wing) {
    vec3 side = cross3(ridge.along, wing);
    return (dot3(from, side) < 0.0f) ^ (dot3(to, side) < 0.0f);
}

/* Whether an edge that passes under the ridge, at `height` along the normal, goes through the
 * nearer half of the face towards a wing. Further down, another ridge is the shorter way out. The
 * face is a triangle, so it narrows towards both ends of the ridge. */
FUNCTION mask passes_through_face(vec3 from, vec3 to, Ridge ridge, vec3 wing, Passing passing,
                                  real height) {
    real widest_at = dot3(wing, ridge.along) * reciprocal(squared(ridge.along) + TINY);
    real width = clamp01(
        min_real(passing.on_ridge * reciprocal(positive_part(widest_at) + 1e-6f),
                 (1.0f - passing.on_ridge) * reciprocal(positive_part(1.0f - widest_at) + 1e-6f)));
    return straddles(from, to, ridge, wing) & (2.0f * height > width * dot3(passing.normal, wing));
}

FUNCTION mask passes_under(vec3 from, vec3 to, Ridge ridge, Passing passing, real height) {
    return straddles(from, to, ridge, plus(ridge.wing, ridge.other_wing)) &
           (passes_through_face(from, to, ridge, ridge.wing, passing, height) |
            passes_through_face(from, to, ridge, ridge.other_wing, passing, height));
}

/* The edge runs from the triangle's point with the weights `first` to that with `second`. */
FUNCTION RidgeContact edge_over_ridge(Facet facet, Facet motion, vec3 first, vec3 second,
                                      Ridge ridge, mask asked, RidgeContact so_far) {
    vec3 from = at_barycentric(facet, first);
    vec3 to = at_barycentric(facet, second);
    vec3 from_motion = at_barycentric(motion, first);
    vec3 to_motion = at_barycentric(motion, second);
    Passing early = passing_of(from, to, ridge);
    real time = closing_time(
        dot3(early.normal, from),
        0.0f - dot3(early.normal, lerp3(from_motion, to_motion, clamp01(early.on_edge))));
    from = plus_scaled(from, from_motion, time);
    to = plus_scaled(to, to_motion, time);
    Passing late = passing_of(from, to, ridge);

    real rise = dot3(late.normal, lerp3(from_motion, to_motion, clamp01(late.on_edge)));
    real began = dot3(late.normal, from) - rise * time;
    real wings = max_real(dot3(late.normal, ridge.wing), dot3(late.normal, ridge.other_wing));
    mask outside = (began > -RIDGE_SLACK) | passes_under(from, to, ridge, late, began);
    mask valid = asked & late.askew & outside & (wings < RIDGE_SLACK) &
                 (dot3(late.normal, ridge.outward) > 0.0f) &
                 (magnitude(late.on_edge - 0.5f) < 0.501f) &
                 (magnitude(late.on_ridge - 0.5f) < 0.501f);
    RidgeContact contact;
    contact.weights = lerp3(first, second, clamp01(late.on_edge));
    contact.normal = late.normal;
    contact.on_ridge = clamp01(late.on_ridge);
    contact.gap = began + rise;
    return nearer_contact(valid, contact, so_far);
}

/* The face's normal on the side that `stem`, the rest of the ridge, does not lie. */
FUNCTION vec3 normal_from(Facet facet, vec3 stem) {
    vec3 normal = facet_normal(facet);
    return choose3(dot3(normal, stem) > 0.0f, minus(zero3(), normal), normal);
}

/* The facet is measured from a tip, which is the start of the ridge. The contact counts while the
 * tip is within `aside` of being under the triangle. If the ridge goes through the face, and this
 * is the nearer end and leads its wings, it has poked through. The contact is then where the ridge
 * does. `end` says which end of the unturned ridge the tip is. */
FUNCTION RidgeContact face_over_tip(Facet facet, Facet motion, Ridge ridge, uint end, real aside,
                                    mask asked, RidgeContact so_far) {
    vec3 stem = ridge.along;
    vec3 early = normal_from(facet, stem);
    real time = closing_time(
        dot3(early, facet.a),
        0.0f - dot3(early, at_barycentric(motion, nearest_barycentric(facet, zero3()))));
    Facet then = facet_moved(facet, motion, time);
    RidgeContact contact;
    contact.normal = normal_from(then, stem);
    contact.on_ridge = real_of(splat_word(end));
    real height = dot3(contact.normal, then.a);
    real drop = 0.0f - dot3(contact.normal, stem);
    vec3 spot = scaled(stem, positive_part(0.0f - height) * reciprocal(drop + 1e-9f));
    contact.weights = nearest_barycentric(then, spot);
    real rise = dot3(contact.normal, at_barycentric(motion, contact.weights));
    real began = height - rise * time;
    contact.gap = began + rise;
    mask facing = dot3(contact.normal, ridge.outward) > -0.2f;
    mask foremost = max_real(dot3(contact.normal, ridge.wing),
                             dot3(contact.normal, ridge.other_wing)) < RIDGE_SLACK;
    mask outside = ((began > -RIDGE_SLACK) & (facing | ridge.shell)) |
                   (facing & foremost & (-2.0f * began < drop));
    mask valid = asked & outside & (squared(contact.normal) > 0.5f) &
                 (squared(cross3(minus(at_barycentric(then, contact.weights), spot),
                                 contact.normal)) < aside * aside);
    return nearer_contact(valid, contact, so_far);
}

/* Returns the contact with the least gap: of this ridge, or `so_far`. */
FUNCTION RidgeContact ridge_contact(Facet facet, Facet motion, Ridge ridge, real aside, mask asked,
                                    RidgeContact so_far) {
    RidgeContact nearest = so_far;
    Facet own = facet_from(ridge.start, facet);
    vec3 corner = make3(splat(1.0f), splat(0.0f), splat(0.0f));
    LOOP for (uint edge = 0u; edge < 3u; edge++) {
        vec3 next = make3(corner.z, corner.x, corner.y);
        nearest = edge_over_ridge(own, motion, corner, next, ridge, asked, nearest);
        corner = next;
    }
    Ridge turned = ridge;
    LOOP for (uint end = 0u; end < 2u; end++) {
        /* No point of the triangle is further from its first corner than this. */
        real size = squared(minus(own.b, own.a)) + squared(minus(own.c, own.a));
        mask near = asked & (squared(own.a) <
                             4.0f * (size + squared(motion.a) + nearest.gap * nearest.gap));
        if (any_lane(near)) {
            nearest = face_over_tip(own, motion, turned, end, aside, near, nearest);
        }
        own = facet_from(turned.along, own);
        turned.wing = minus(turned.wing, turned.along);
        turned.other_wing = minus(turned.other_wing, turned.along);
        turned.along = minus(zero3(), turned.along);
    }
    return nearest;
}

#endif
