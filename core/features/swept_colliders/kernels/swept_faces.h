/* For each triangle: finds its impact with a swept collider in this substep (docs/solids.md, Swept
 * colliders). swept_particles then moves the corners.
 *
 * Of several impacts it keeps the one that pushes a corner furthest, or else the nearest. */
#include "core/features/colliders/kernels/reach.h"
#include "core/features/swept_colliders/constants.h"
#include "core/features/swept_colliders/kernels/capsule_impact.h"
#include "core/features/swept_colliders/kernels/ridge_impact.h"

FUNCTION MovingFace moving_face(Launch launch, Triangle at) {
    MovingFace face;
    face.start = gather_facet(position, at);
    face.motion = gather_facet(displacement, at);
    face.inverse_masses =
        make3(gather(inverse_mass, at.a), gather(inverse_mass, at.b), gather(inverse_mass, at.c));
    face.radius =
        min_real(gather(radius, at.a), min_real(gather(radius, at.b), gather(radius, at.c)));
    Facet end = facet_moved(face.start, face.motion, splat(1.0f));
    face.box = widened(aabb_union(aabb_of_triangle(face.start.a, face.start.b, face.start.c),
                                  aabb_of_triangle(end.a, end.b, end.c)),
                       face.radius);
    return face;
}

/* Culling; see bounds.h. */
FUNCTION mask may_be_struck(Launch launch, Triangle at) {
    SweptBound a = as_swept_bound(gather4(swept_bound, at.a));
    SweptBound b = as_swept_bound(gather4(swept_bound, at.b));
    real longest = squared(minus(b.place, a.place));
    SweptBound c = as_swept_bound(gather4(swept_bound, at.c));
    longest = max_real(
        longest, max_real(squared(minus(c.place, a.place)), squared(minus(c.place, b.place))));
    return (at.a != at.b) & (min_real(a.power, min_real(b.power, c.power)) < 0.334f * longest);
}

FUNCTION Impact deepest_impact(Launch launch, Triangle at, mask asked) {
    MovingFace face = moving_face(launch, at);
    mask escaped = leaves_reach(launch, OFFSET_CLOTH, face.box);
    Impact impact = no_impact();
    LOOP for (Reach reach = first_in_reach(OFFSET_CLOTH, escaped);
              reach.collider < collider_end(OFFSET_CLOTH);
              reach = next_in_reach(OFFSET_CLOTH, reach, escaped)) {
        uint collider = reach.collider;
        mask near = reach.lanes & asked & aabbs_overlap(face.box, collider_aabb(launch, collider));
        if (any_lane(near) && is_swept_for(launch, OFFSET_CLOTH, collider)) {
            if (is_round_collider(launch, collider)) {
                impact = capsule_impact(launch, face, collider, near, impact);
            } else {
                impact = ridge_impact(launch, face, collider, near, impact);
            }
        }
    }
    return impact;
}

/* A particle that is squeezed is left to the contact of particles, which grips it. Pushes from one
 * side and then the other would walk it out. */
FUNCTION void mark_corner(Launch launch, word slot, real push, Impact impact) {
    word struck = choose_word(impact.hard, splat_word(STRUCK_HARD), splat_word(STRUCK));
    raise_where(
        impact.rank > 0.0f, impacted, slot,
        choose_word(impact.squeezed & (push > 0.5f * impact.rank), splat_word(SQUEEZED), struck));
}

FUNCTION void keep_impact(Launch launch, word face, Triangle at, Impact impact) {
    mask found = impact.rank > -ENDLESS;
    if (any_lane(found)) {
        scatter_where(found, has_impact, face, splat_word(1u));
        scatter4_where(found, impact_normal, face, pack_impact_normal(impact.normal));
        scatter4_where(found, impact_surface, face, pack_impact_surface(impact.surface));
        scatter4_where(found, impact_pushes, face, pack_impact_pushes(impact.pushes));
        scatter3_where(found, separating_normal, face, impact.separating_normal);
        scatter3_where(found, separating_gaps, face, impact.gaps);
        mark_corner(launch, at.a, impact.pushes.corners.x, impact);
        mark_corner(launch, at.b, impact.pushes.corners.y, impact);
        mark_corner(launch, at.c, impact.pushes.corners.z, impact);
    }
}

/* Clears the last round's marks, and returns whether the triangle takes part in this one. */
FUNCTION mask begin_round(Launch launch, uint item) {
    mask asked = negated(no_lanes());
    if (has_flag(LAUNCH_RECALL)) {
        asked = load_word(recalled, item) != 0u;
    } else {
        store_word(recalled, item, splat_word(0u));
    }
    store_word(has_impact, item, splat_word(0u));
    return asked;
}

FUNCTION void swept_faces_kernel(Launch launch, uint item) {
    if (cloth_sleeps(OFFSET_CLOTH)) {
        return;
    }
    Triangle at = as_triangle(load_corners(triangle_corners, item));
    mask asked = begin_round(launch, item);
    if (any_lane(asked)) {
        asked = asked & may_be_struck(launch, at);
    }
    if (any_lane(asked)) {
        keep_impact(launch, lane_items(item), at, deepest_impact(launch, at, asked));
    }
}
