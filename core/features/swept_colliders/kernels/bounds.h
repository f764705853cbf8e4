/* Culling of triangles against swept colliders (docs/solids.md, Cost).
 *
 * Each particle finds its power with respect to them: for a sphere, its squared distance from the
 * centre less the squared radius, where the radius is grown by all that it moves in the substep. A
 * triangle can touch only where the power, carried across it, is negative. Power less the squared
 * distance from any fixed point is concave, so between the corners it sags no more than that does:
 * by a third of the longest side's square. This holds however far the triangle is stretched. */
#ifndef TRICOT_SWEPT_COLLIDERS_BOUNDS_H
#define TRICOT_SWEPT_COLLIDERS_BOUNDS_H

#include "core/features/colliders/kernels/meshes.h"
#include "core/features/colliders/kernels/reach.h"

/* An estimate, and no bound: the pushes on a triangle's neighbours seldom carry it over this many
 * times its own travel. If that may take it to the core, it is not culled, and so gets its
 * separating plane. */
#define MOST_THROW 4.0f

FUNCTION real round_power(Launch launch, uint collider, vec3 offset, real margin, real travel) {
    real grown = max_real(travel, MOST_THROW * travel - collider_value(collider, COLLIDER_CORE));
    vec3 axis = fetch3(poses, pose_of(launch, collider, ARGUMENT_SUBSTEP) + POSE_Y);
    return collider_power(launch, collider, axis, offset, margin + grown);
}

/* A bound on the squared distance to the ridges that are sharp enough, up to `range`. The search
 * stops at nodes that are smaller than the swept radius. */
FUNCTION real squared_from_ridges(Launch launch, uint cloth, uint collider, vec3 place,
                                  real range) {
    real least = range * range;
    uint node = (uint)collider_value(collider, COLLIDER_MESH_ROOT);
    LOOP while (node != NO_INDEX) {
        bool descend = false;
        if (fetch(mesh_sharpness, node) < cloth_value(cloth, CLOTH_SWEPT_RADIUS)) {
            Aabb box = fetch_mesh_aabb(node);
            real away = squared_from_aabb(box, place);
            mask large =
                greatest_part(minus(box.high, box.low)) > cloth_value(cloth, CLOTH_SWEPT_RADIUS);
            if (is_mesh_leaf(node) || !any_lane(large)) {
                least = min_real(away, least);
            } else {
                descend = any_lane(away < least);
            }
        }
        node = next_mesh_node(launch, node, descend);
    }
    return least;
}

/* A stand-in for the power. All that ridge_impact searches lies within 2 (L + 2 travel + margin) of
 * a triangle's fastest corner, if L is its longest side. */
FUNCTION real ridge_power(Launch launch, uint cloth, uint collider, vec3 offset, real margin,
                          real travel) {
    vec3 place = into_pose(launch, pose_of(launch, collider, ARGUMENT_SUBSTEP), offset);
    real grown = 4.0f * travel + 2.0f * margin;
    real range = grown + 1.5f * cloth_value(cloth, CLOTH_SWEPT_RADIUS);
    real room =
        positive_part(root(squared_from_ridges(launch, cloth, collider, place, range)) - grown);
    return 0.083f * room * room;
}

/* The least of `so_far` and that for one more collider. */
FUNCTION real least_power(Launch launch, ParticleModel model, uint collider, bool is_round,
                          Particle particle, real so_far) {
    uint pose = pose_of(launch, collider, ARGUMENT_SUBSTEP);
    vec3 offset = offset_from(fetch3(poses, pose + POSE_CENTRE), particle);
    vec3 relative = particle.displacement;
    if (collider_value(collider, COLLIDER_TRAVEL) > 0.0f) {
        relative = minus(relative, pose_motion(launch, pose, offset));
    }
    real travel = taxicab_length(relative);
    real margin = model.radius + collider_value(collider, COLLIDER_MARGIN);
    real power;
    if (is_round) {
        power = round_power(launch, collider, offset, margin, travel);
    } else {
        power = ridge_power(launch, model.cloth, collider, offset, margin,
                            travel + collider_value(collider, COLLIDER_FLOW));
    }
    return min_real(power, so_far);
}

/* Before any collider. No triangle is culled round a particle that leaves its cloth's reach. */
FUNCTION real first_power(Launch launch, ParticleModel model, Particle particle) {
    real ample = splat(cloth_value(model.cloth, CLOTH_SWEPT_RADIUS));
    return choose(path_leaves_reach(launch, model, particle), splat(-1.0f), ample) * ample;
}

FUNCTION vec4 packed_bound(Particle particle, real power) {
    SweptBound bound;
    bound.place = plus(particle.position, particle.displacement);
    bound.power = power;
    return pack_swept_bound(bound);
}

FUNCTION vec4 bound_of(Launch launch, ParticleModel model, Particle particle) {
    real power = first_power(launch, model, particle);
    LOOP for (Reach reach = first_in_reach(model.cloth, no_lanes());
              reach.collider < collider_end(model.cloth);
              reach = next_in_reach(model.cloth, reach, no_lanes())) {
        if (is_swept_for(launch, model.cloth, reach.collider)) {
            power = least_power(launch, model, reach.collider,
                                is_round_collider(launch, reach.collider), particle, power);
        }
    }
    return packed_bound(particle, power);
}

#endif
