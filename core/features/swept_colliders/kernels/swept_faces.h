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
    return face;
}

FUNCTION Impact deepest_impact(Launch launch, Triangle at, mask asked) {
    MovingFace face = moving_face(launch, at);
    Facet end = facet_moved(face.start, face.motion, splat(1.0f));
    Aabb box = widened(aabb_union(aabb_round(face.start.a, face.start.b, face.start.c),
                                  aabb_round(end.a, end.b, end.c)),
                       face.radius);
    mask strayed = strays(launch, OFFSET_CLOTH, box);
    Impact impact = no_impact();
    LOOP for (Reach reach = first_in_reach(OFFSET_CLOTH, strayed);
              reach.collider < collider_count(launch);
              reach = next_in_reach(OFFSET_CLOTH, reach, strayed)) {
        uint collider = reach.collider;
        mask near = reach.lanes & asked & aabbs_overlap(box, collider_aabb(launch, collider));
        if (any_lane(near) && is_swept_for(launch, OFFSET_CLOTH, collider)) {
            if ((uint)collider_value(collider, COLLIDER_SHAPE) <= SHAPE_CAPSULE) {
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
    raise_where(impact.rank > 0.0f, impacted, slot,
                choose_word(impact.squeezed & (push > 0.5f * impact.rank), splat_word(SQUEEZED),
                            splat_word(STRUCK)));
}

FUNCTION void swept_faces_kernel(Launch launch, uint item) {
    if (cloth_sleeps(OFFSET_CLOTH)) {
        return;
    }
    Triangle at = as_triangle(load_corners(triangle_corners, item));
    mask asked = at.a != at.b;
    if (has_flag(LAUNCH_RECALL)) {
        asked = asked & ((gather_word(was_struck, at.a) | gather_word(was_struck, at.b) |
                          gather_word(was_struck, at.c)) != 0u);
    }
    Impact impact = no_impact();
    if (any_lane(asked)) {
        impact = deepest_impact(launch, at, asked);
    }
    store4(impact_normal, item, pack_impact_normal(impact.normal));
    store4(impact_surface, item, pack_impact_surface(impact.surface));
    store4(impact_pushes, item, pack_impact_pushes(impact.pushes));
    store3(separating_normal, item, impact.separating_normal);
    store3(separating_gaps, item, impact.gaps);
    mark_corner(launch, at.a, impact.pushes.corners.x, impact);
    mark_corner(launch, at.b, impact.pushes.corners.y, impact);
    mark_corner(launch, at.c, impact.pushes.corners.z, impact);
}
