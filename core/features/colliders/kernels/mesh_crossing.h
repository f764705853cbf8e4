/* CCD of a particle against a mesh collider: the first triangle that its path goes through. */
#ifndef TRICOT_COLLIDERS_MESH_CROSSING_H
#define TRICOT_COLLIDERS_MESH_CROSSING_H

#include "core/features/colliders/kernels/meshes.h"

/* m: a path may start this far behind a face of a solid, or pass this far outside its edges, so
 * that rounding opens no crack between two faces. A path that ends this near a shell could seem to
 * be on either side, and so counts as crossing it. */
#define CROSSING_SLACK 1e-5f

typedef struct {
    MeshPoint through; /* the triangle's plane at the end, facing where the path came from */
    real time;         /* in the substep; above 1 if there is no crossing */
} Crossing;

FUNCTION Crossing earlier_crossing(Launch launch, uint leaf, uint substep, vec3 from, vec3 to,
                                   bool shell, mask live, Crossing so_far) {
    real stride = splat(setting(SETTING_SUBSTEP_FRACTION));
    real begun = time_after(launch, substep) - stride;
    Facet first = mesh_facet(launch, leaf, begun);
    Facet last = mesh_facet(launch, leaf, begun + stride);
    real before = dot3(minus(from, first.a), facet_normal(first));
    real side = splat(1.0f);
    real through = splat(-CROSSING_SLACK);
    if (shell) {
        side = sign_of(before);
        through = splat(CROSSING_SLACK);
    }
    vec3 normal = scaled(facet_normal(last), side);
    real height = before * side;
    real after = dot3(minus(to, last.a), normal);
    real time = clamp01(height * reciprocal(positive_part(height - after) + TINY));
    mask crosses = live & (height > -CROSSING_SLACK) & (after < through) & (time < so_far.time);

    Crossing crossing = so_far;
    if (any_lane(crosses)) {
        Facet then = mesh_facet(launch, leaf, begun + stride * time);
        vec3 place = lerp3(from, to, time);
        vec3 weights = nearest_barycentric(then, place);
        vec3 aside = cross3(minus(place, at_barycentric(then, weights)), facet_normal(then));
        crosses = crosses & (squared(aside) < 1e-4f * (height - after) * (height - after) +
                                                  CROSSING_SLACK * CROSSING_SLACK);
        crossing.through.surface =
            make_surface(choose3(crosses, normal, so_far.through.surface.normal),
                         choose(crosses, after, so_far.through.surface.gap));
        crossing.through.flow = choose3(
            crosses, flow_at(launch, fetch_facet(mesh_travel, leaf), weights), so_far.through.flow);
        crossing.time = choose(crosses, time, so_far.time);
    }
    return crossing;
}

/* The path is in the mesh's own frame. */
FUNCTION Crossing first_crossing(Launch launch, uint collider, uint substep, vec3 from, vec3 to,
                                 mask asked) {
    Aabb path = widened(aabb_between(from, to), splat(CROSSING_SLACK));
    Crossing crossing;
    crossing.through = no_mesh_point();
    crossing.time = splat(2.0f);
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX && any_lane(asked)) {
        mask near = asked & aabbs_overlap(path, fetch_mesh_aabb(node));
        if (any_lane(near) && is_mesh_leaf(node)) {
            crossing = earlier_crossing(launch, node, substep, from, to,
                                        is_two_sided(launch, collider), near, crossing);
        }
        node = next_mesh_node(launch, node, any_lane(near));
    }
    return crossing;
}

#endif
