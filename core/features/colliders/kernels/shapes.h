/* The signed distance from each collider shape, at an offset from the shape's centre. */
#ifndef TRICOT_COLLIDERS_SHAPES_H
#define TRICOT_COLLIDERS_SHAPES_H

#include "core/lang/vector.h"

typedef struct {
    vec3 normal; /* out of the solid */
    real gap;    /* negative inside */
} Surface;

FUNCTION Surface make_surface(vec3 normal, real gap) {
    Surface surface;
    surface.normal = normal;
    surface.gap = gap;
    return surface;
}

FUNCTION Surface plane_surface(vec3 offset, vec3 normal, real height) {
    return make_surface(normal, dot3(offset, normal) - height);
}

FUNCTION Surface sphere_surface(vec3 offset, real sphere_radius) {
    vec3 normal = direction_of(offset);
    return make_surface(normal, dot3(offset, normal) - sphere_radius);
}

/* A capsule is the union of the spheres along its axis. The nearest of them lies further towards
 * the thick end than the foot of the perpendicular, by `lean` times the distance from the axis. */
FUNCTION Surface capsule_surface(vec3 offset, vec3 axis, real axis_length, real start_radius,
                                 real taper, real lean) {
    real along = dot3(offset, axis);
    real aside = root(squared(minus_scaled(offset, axis, along)));
    real nearest = clamped(along + aside * lean, splat(0.0f), axis_length);
    return sphere_surface(minus_scaled(offset, axis, nearest), start_radius + taper * nearest);
}

/* The power of a point: the least, over a capsule's spheres, of its squared distance from the
 * centre less the squared radius. It is negative inside, and needs no root. */
FUNCTION real capsule_power(vec3 offset, vec3 axis, real axis_length, real start_radius, real taper,
                            real lean) {
    real nearest = clamped((dot3(offset, axis) + taper * start_radius) * (1.0f + lean * lean),
                           splat(0.0f), axis_length);
    real size = start_radius + taper * nearest;
    return squared(minus_scaled(offset, axis, nearest)) - size * size;
}

/* The surface of the intersection of two solids. */
FUNCTION Surface outermost(Surface a, Surface b) {
    mask first = a.gap >= b.gap;
    return make_surface(choose3(first, a.normal, b.normal), choose(first, a.gap, b.gap));
}

/* In the box's own frame: the nearest face from inside, and the nearest point from outside. */
FUNCTION Surface box_surface(vec3 offset, vec3 extents) {
    real nothing = splat(0.0f);
    vec3 side = make3(sign_of(offset.x), sign_of(offset.y), sign_of(offset.z));
    vec3 past = minus(make3(offset.x * side.x, offset.y * side.y, offset.z * side.z), extents);
    Surface face = outermost(make_surface(make3(side.x, nothing, nothing), past.x),
                             outermost(make_surface(make3(nothing, side.y, nothing), past.y),
                                       make_surface(make3(nothing, nothing, side.z), past.z)));
    Surface corner =
        sphere_surface(make3(positive_part(past.x) * side.x, positive_part(past.y) * side.y,
                             positive_part(past.z) * side.z),
                       nothing);
    mask outside = face.gap > 1e-9f;
    return make_surface(choose3(outside, corner.normal, face.normal),
                        choose(outside, corner.gap, face.gap));
}

/* How far the point of a rigid body that is now at `offset` has come: its centre moved by `travel`
 * while it turned by the quaternion `turn`. */
FUNCTION vec3 surface_motion(vec3 offset, vec3 travel, vec4 turn) {
    vec3 swing = cross3(xyz(turn), offset);
    return plus_scaled(travel, minus(scaled(swing, turn.w), cross3(xyz(turn), swing)), splat(2.0f));
}

#endif
